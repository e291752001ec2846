"""Calls a function solution. The protocol is described in src/harness/wire.rs.

Usage: kote_driver.py FILE FUNCTION. It imports next to nothing, since it starts for every case.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

RESULT = os.path.abspath("kote-result")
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


def finish(result: str) -> "NoReturn":
    with open(RESULT, "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(result)
    sys.exit(0)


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
        finish("?result " + type(value).__name__)
    return "[" + ",".join([encode(item, depth + 1) for item in value]) + "]"


def load(path: str, name: str) -> "Any":
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    with open(path, "rb") as file:
        source = file.read()
    for sign, remedy in REMOVED.items():
        if sign in source:
            exec(remedy, {})  # noqa: S102
    if b"class Solution" in source:
        exec(PRELUDE, vars(module))  # noqa: S102
    try:
        exec(compile(source, path, "exec"), vars(module))  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            raise
    owner = getattr(module, "Solution", None)
    if owner is not None and hasattr(owner, name):
        return getattr(owner(), name)
    return getattr(module, name, None)


def main(path: str, name: str) -> None:
    arguments = [read_argument() for _ in range(int(sys.stdin.buffer.readline()))]
    # What is left is kote's own, and must not reach a leftover input().
    sys.stdin.buffer.read()
    sys.path[0] = os.path.dirname(path)
    function = load(path, name)
    if not callable(function):
        finish("?missing")
    try:
        result = function(*arguments)
    except TypeError as error:
        trace = error.__traceback__
        if trace is not None and trace.tb_next is None:
            finish("?parameters")
        raise
    finish(encode(arguments[0] if "KOTE_IN_PLACE" in os.environ else result))


main(sys.argv[1], sys.argv[2])
