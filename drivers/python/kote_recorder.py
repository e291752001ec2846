"""Reports what the searches in a Python solution do.

The calls that kote_instrument.py adds come to a Recorder, which writes lines
`@~ EVENT SEARCH LINE NUMBERS...` to standard error. NUMBERS are the integers in an item; kote
works out which of them name a node. The events:

    q s r   declares a queue, a stack or a recursion; NUMBERS say which of an item's integers the
            code uses as consecutive subscripts, as in `board[y][x]`
    n       a loop begins with new items
    a t     an item is added; is taken
    c b     a call begins; comes back
    w e     the code writes something for the current item; goes on to its neighbours
    x       the limit of events is reached, and the program is ended
"""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable, Iterable, Iterator
from types import CodeType
from typing import Any, TypeVar

T = TypeVar("T")

# The solution may rebind any name, so these are taken now.
write, leave_now = os.write, os._exit


def integer(value: object) -> int | None:
    if type(value) is str and value.isascii() and value.isdigit() and len(value) < 10:
        return int(value)
    return max(-(10**9), min(value, 10**9)) if type(value) is int else None


def integers(item: Any) -> list[int]:
    """An item's own integers, then those of the short sequences in it."""
    if isinstance(item, (tuple, list)):
        parts = item[:12]
    else:
        parts = list(getattr(item, "__dict__", {"": item}).values())
    found = [integer(part) for part in parts]
    for part in parts:
        if isinstance(part, (tuple, list)) and len(part) <= 3:
            found += map(integer, part)
    return [number for number in found if number is not None][:6]


class Search:
    """One loop or recursive function of the solution."""

    def __init__(self, kind: str, names: set[str], subscripts: list[int]) -> None:
        self.kind = kind
        self.names = names  # Of the containers that feed it.
        self.subscripts = subscripts  # Positions in an item.
        self.declared = False
        self.waiting = 0


class Recorder:
    def __init__(self, searches: list[Search], limit: int) -> None:
        self.searches = searches
        self.running: list[int] = []
        self.lines: list[str] = []
        self.limit = limit
        self.reported = 0
        self.on = True

    def flush(self) -> None:
        data = ("\n" + "".join(self.lines)).encode()
        self.lines.clear()
        while data:
            data = data[write(2, data) :]

    def emit(
        self, event: str, index: int, line: int, numbers: Iterable[int] = ()
    ) -> None:
        if not self.on:
            return
        self.lines.append(f"@~ {event} {index} {line} {' '.join(map(str, numbers))}\n")
        self.reported += 1
        if self.reported >= self.limit:
            self.lines.append("@~ x\n")
            self.flush()
            leave_now(0)
        if len(self.lines) >= 1024:
            self.flush()

    def emit_item(self, event: str, index: int, line: int, item: object) -> None:
        search = self.searches[index]
        if self.on and not search.declared:
            search.declared = True
            parts = item if isinstance(item, (tuple, list)) else ()
            kept = [at for at, part in enumerate(parts) if integer(part) is not None]
            known = all(at in kept for at in search.subscripts)
            self.emit(
                search.kind,
                index,
                line,
                map(kept.index, search.subscripts) if known else (),
            )
        self.emit(event, index, line, integers(item))

    def enter(self, index: int, line: int, look_up: Callable[[], object]) -> None:
        search = self.searches[index]
        try:
            container = look_up()
        except (NameError, AttributeError):  # The loop itself makes it.
            container = None
        if type(container).__name__ == "LifoQueue":
            search.kind = "s"
        items: Any = getattr(container, "queue", container)
        ordered = isinstance(items, (list, tuple)) or type(items).__name__ == "deque"
        if not ordered or type(container).__name__ == "PriorityQueue":
            self.running.append(-1)
            return
        self.running.append(index)
        if not items:
            return
        # A search that goes level by level enters its loop again with what it added itself.
        if len(search.names) == 1 or search.waiting != len(items):
            self.emit("n", index, line)
            search.waiting = 0
            for item in items:
                self.add(index, line, item)

    def leave(self) -> None:
        self.running.pop()
        self.flush()

    def add(self, index: int, line: int, item: object) -> None:
        search = self.searches[index]
        search.waiting += 1
        if search.kind == "r":
            self.emit_item("c", index, line, item)
            self.emit("e", index, line)
        else:
            self.emit_item("a", index, line, item)

    def push(self, name: str, line: int, item: T) -> T:
        for index in reversed(self.running):
            if index >= 0 and name in self.searches[index].names:
                self.add(index, line, item)
                break
        return item

    def push_all(self, name: str, line: int, items: Any) -> Any:
        if not isinstance(items, Iterable) or not self.running:
            return items
        kept = list(items) if isinstance(items, Iterator) else items
        for item in kept:
            self.push(name, line, item)
        return kept

    def take(self, index: int, line: int, item: T) -> T:
        if index in self.running:
            self.searches[index].waiting -= 1
            self.emit_item(
                "b" if self.searches[index].kind == "r" else "t", index, line, item
            )
        return item

    def take_each(self, index: int, line: int, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield self.take(index, line, item)

    def call(self, index: int, line: int, *arguments: object) -> None:
        self.searches[index].waiting += 1
        self.emit_item("c", index, line, arguments)

    def back(self, index: int, line: int) -> None:
        self.searches[index].waiting -= 1
        self.emit("b", index, line)
        if not self.searches[index].waiting:
            self.flush()


def run(
    code: CodeType,
    searches: list[tuple[str, set[str], list[int]]],
    limit: int,
    from_the_top: bool,
    scope: dict[str, Any],
) -> None:
    """Runs the solution in `scope`. Unless `from_the_top`, only later calls into it count."""
    recorder = scope["_kote_recorder"] = Recorder(
        [Search(*each) for each in searches], limit
    )
    recorder.on = from_the_top
    atexit.register(recorder.flush)
    try:
        exec(code, scope)  # noqa: S102
    finally:
        recorder.on = True
