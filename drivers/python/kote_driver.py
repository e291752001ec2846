"""Calls a function solution. The protocol is described in src/harness/wire.rs.

Usage: kote_driver.py FILE FUNCTION. It imports next to nothing, since it starts for every case.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any

RESULT = os.path.abspath("kote-result")
IN_PLACE = "KOTE_IN_PLACE" in os.environ
ESCAPES = {ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n"}
# What LeetCode imports for its solutions.
PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from string import *
from typing import *
from collections import Counter, OrderedDict
from builtins import abs, pow
"""
# What Programmers' Python 3.8 still has, by the word that shows a solution may want it.
REMOVED = {
    b"fractions": "import fractions, math; fractions.gcd = math.gcd",
    b"Iterable": "import collections.abc; collections.Iterable = collections.abc.Iterable",
}


class Complaint(Exception):
    """Why there is no result, in the words of the protocol."""


def text(token: bytes) -> str:
    return bytes.fromhex(token[1:].decode()).decode()


def read(depth: int, scalar: "Callable[[bytes], object]") -> object:
    tokens = sys.stdin.buffer.readline().split()
    if depth == 0:
        return scalar(tokens[0])
    count = int(tokens.pop(0))
    if depth == 1:
        return list(map(scalar, tokens))
    return [read(depth - 1, scalar) for _ in range(count)]


def read_argument() -> object:
    kind, depth = sys.stdin.buffer.readline().split()
    if kind == b"b":
        return read(int(depth), b"1".__eq__)
    return read(int(depth), int if kind in b"il" else float if kind == b"f" else text)


def encode(value: "Any", depth: int = 0) -> str:
    if value is None or type(value) in (bool, float):
        return repr(value)
    if isinstance(value, int):
        return str(int(value)) if value.bit_length() < 4000 else "Infinity"
    if isinstance(value, str):
        return '"' + value.translate(ESCAPES) + '"'
    if hasattr(value, "tolist"):
        return encode(value.tolist(), depth)
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return repr(float(value))
    if isinstance(value, (dict, set)) or not hasattr(value, "__iter__") or depth > 30:
        raise Complaint("?result " + type(value).__name__)
    return "[" + ",".join([encode(item, depth + 1) for item in value]) + "]"


def prepare(path: str, name: str) -> "tuple[ModuleType, CodeType]":
    """All that is the same for every input: the module to be, and its code."""
    module = type(sys)(name)
    module.__file__ = path
    with open(path, "rb") as file:
        source = file.read()
    if name == "solution":
        sys.modules[name] = module
        for sign, remedy in REMOVED.items():
            if sign in source:
                exec(remedy, {})  # noqa: S102
        if b"class Solution" in source:
            exec(PRELUDE, vars(module))  # noqa: S102
    return module, compile(source, path, "exec")


def load(module: "ModuleType", code: "CodeType", name: str) -> "Any":
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            raise
    owner = getattr(module, "Solution", None)
    if owner is not None and hasattr(owner, name):
        return getattr(owner(), name)
    return getattr(module, name, None)


def call(module: "ModuleType", code: "CodeType", name: str) -> str:
    arguments = [read_argument() for _ in range(int(sys.stdin.buffer.readline()))]
    # What is left is kote's own, and must not reach a leftover input().
    sys.stdin.buffer.read()
    function = load(module, code, name)
    if not callable(function):
        return "?missing"
    try:
        result = function(*arguments)
    except TypeError as error:
        trace = error.__traceback__
        if trace is not None and trace.tb_next is None:
            return "?parameters"
        raise
    try:
        return encode(arguments[0] if IN_PLACE else result)
    except Complaint as complaint:
        return str(complaint)


def main(path: str, name: str) -> None:
    sys.path[0] = os.path.dirname(path)
    result = call(*prepare(path, "solution"), name)
    with open(RESULT, "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(result)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
