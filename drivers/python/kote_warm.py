"""Runs a program on one input after another, each in a fork. The protocol is in src/program/warm.rs.

Usage: kote_warm.py FILE [FUNCTION]
"""

from __future__ import annotations

import atexit
import gc
import os
import site
import sys

import kote_driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

# Importing these takes longer than most runs, and changes nothing that a program can see.
COMMON = """array bisect collections copy datetime decimal fractions functools heapq io itertools json
math operator queue random re string threading time typing"""
IS_FUNCTION = "KOTE_IS_FUNCTION" in os.environ
PATH = sys.argv[1]
NAME = sys.argv[-1]


def blank_file() -> int:
    """A regular file, since some ways of reading the input need one."""
    if hasattr(os, "memfd_create"):
        return os.memfd_create("kote")
    descriptor = os.open("kote-stream", os.O_RDWR | os.O_CREAT)
    os.unlink("kote-stream")
    return descriptor


def refill(descriptor: int, contents: bytes) -> None:
    os.pwrite(descriptor, contents, 0)
    os.ftruncate(descriptor, len(contents))
    os.lseek(descriptor, 0, os.SEEK_SET)


def contents_of(descriptor: int) -> bytes:
    return os.pread(descriptor, os.fstat(descriptor).st_size, 0)


def run(code: CodeType, arguments: list[str]) -> NoReturn:
    """Does in a fork what the interpreter would do from its start to its end."""
    status = 1
    try:
        try:
            if IS_FUNCTION:
                os.write(
                    answer,
                    kote_driver.call(module, code, NAME).encode(errors="replace"),
                )
            else:
                sys.argv[1:] = arguments
                sys.modules["__main__"] = module
                exec(code, vars(module))  # noqa: S102
            ending = None
        except SystemExit as stop:
            ending = stop.code
        threading = sys.modules.get("threading")
        if threading:
            threading._shutdown()
        atexit._run_exitfuncs()
        # This closes, and so flushes, the files that the program opened itself.
        vars(module).clear()
        for stream in sys.stdout, sys.__stdout__:
            if stream and not stream.closed:
                stream.flush()
        status = ending & 255 if isinstance(ending, int) else int(ending is not None)
    finally:
        os._exit(status)


def serve(code: CodeType) -> None:
    with open(os.environ["KOTE_REQUESTS"], "rb") as requests, open(
        os.environ["KOTE_REPLIES"], "wb"
    ) as replies:
        reply = b""
        while True:
            replies.write(len(reply).to_bytes(4, "big") + reply)
            replies.flush()
            count, rest = requests.read(int.from_bytes(requests.read(4), "big")).split(
                b"\n", 1
            )
            *arguments, setting, given = rest.split(b"\n", int(count) + 1)
            refill(0, given)
            for descriptor in {1, 2, answer}:
                refill(descriptor, b"")
            child = os.fork()
            if child == 0:
                if setting:
                    os.environ["KOTE_EDIT"] = setting.decode()
                else:
                    os.dup2(nowhere, 2)
                run(code, [argument.decode() for argument in arguments])
            ended = os.waitpid(child, 0)[1]
            status = os.WEXITSTATUS(ended) if os.WIFEXITED(ended) else 255
            reply = bytes([status]) + contents_of(answer)
            if setting:
                reply += b"\0" + contents_of(2)


for standard in 0, 1, 2:
    os.dup2(blank_file(), standard)
nowhere = os.open(os.devnull, os.O_WRONLY)
answer = blank_file() if IS_FUNCTION else 1
sys.path[0] = os.path.dirname(PATH)
sys.argv = [PATH]
# The frames below the program must not count against its own thousand.
sys.setrecursionlimit(sys.getrecursionlimit() + 3)
vars(site)["setquit"]()
if os.path.exists(os.path.join(sys.path[0], "sitecustomize.py")):
    __import__("sitecustomize")
module, program = kote_driver.prepare(PATH, "solution" if IS_FUNCTION else "__main__")
with open(PATH, encoding="utf-8", errors="replace") as file:
    words = "".join(letter if letter.isalnum() else " " for letter in file.read())
for library in set(COMMON.split()).intersection(words.split()):
    if not os.path.exists(os.path.join(sys.path[0], library + ".py")):
        __import__(library)
if "threading" in sys.modules:
    # A thread's crash leaves half an answer, which must not pass for a whole one.
    vars(sys.modules["threading"])["excepthook"] = lambda _: os._exit(1)
# Otherwise a collection in each fork would touch, and so copy, every object made so far.
getattr(gc, "freeze", gc.collect)()
serve(program)
