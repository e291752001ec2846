"""Writes values as src/steps/tape.rs describes, without running any code of the solution's."""

from __future__ import annotations

from collections import OrderedDict, deque
from itertools import islice
from json import dumps
from types import MemberDescriptorType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_ITEMS = (100, 100, 24, 8)
MOST_LETTERS = 200
MOST_LEVELS = 5
MOST_PARTS = 300
HUGE = 10**60
WHOLE = {int, bool}
PLAIN = {type(None), bool, float, complex, range}
SEQUENCES: dict[Any, str] = {
    list: "list",
    tuple: "tuple",
    deque: "deque",
    set: "set",
    frozenset: "set",
    bytearray: "list",
}
QUEUES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}


def rank(value: Any) -> int:
    levels = 0
    while levels < 3 and type(value) in (list, tuple, deque) and value:
        levels, value = levels + 1, value[0]
    return levels


def fields(value: object) -> list[tuple[str, object]]:
    found: list[tuple[str, object]] = []
    for owner in type(value).__mro__:
        for name, slot in vars(owner).items():
            try:
                if name == "__dict__" and type(slot) is not property:
                    found += slot.__get__(value).items()
                elif type(slot) is MemberDescriptorType:
                    found.append((name, slot.__get__(value)))
            except AttributeError:  # A slot with no value yet.
                continue
    return found


class Values:
    def __init__(self, module: str) -> None:
        self.module = module
        self.numbers: dict[str, str] = {}
        # What is still to be written.
        self.lines: list[str] = []
        self.parts = 0

    def of(self, value: object) -> str:
        self.parts = 0
        return self.item(value, MOST_ITEMS[rank(value)], ())

    def node(self, kind: str, size: int, items: list[str]) -> str:
        text = ",".join([f'["{kind}",{size}', *items])
        number = self.numbers.get(text)
        if number is None:
            self.lines.append(f"\x1ev{text}]\n")
            number = self.numbers[text] = str(len(self.numbers))
        return number

    def item(self, value: Any, most: int, path: tuple[int, ...]) -> str:
        kind = type(value)
        if kind is int:
            if -HUGE < value < HUGE:
                return f'"{value}"'
            return f'"≈{"-" * (value < 0)}2^{value.bit_length()}"'
        if kind in PLAIN or kind.__module__ in ("fractions", "decimal"):
            return dumps(repr(value))
        if kind is str:
            if len(value) == 1:
                return dumps(f"'{value}'")
            return self.node("text", len(value), [dumps(value[:MOST_LETTERS])])
        if kind is bytes:
            return dumps(repr(value[:MOST_LETTERS]) + "…" * (len(value) > MOST_LETTERS))
        self.parts += 1
        if id(value) in path or len(path) >= MOST_LEVELS or self.parts > MOST_PARTS:
            return "null"
        return self.container(value, most, (*path, id(value)))

    def container(self, value: Any, most: int, path: tuple[int, ...]) -> str:
        kind, label = type(value), None
        if kind.__module__ == "queue" and kind.__name__ in QUEUES:
            value, label = value.queue, QUEUES[kind.__name__]
            kind = type(value)
        bases: tuple[Any, ...] = kind.__mro__
        for base in bases:
            if base in SEQUENCES:
                items = list(islice(base.__iter__(value), most))
                label = label or SEQUENCES[base]
                return self.node(
                    label, base.__len__(value), self.row(items, most, path)
                )
            if base in (dict, OrderedDict):
                items = [it for pair in islice(base.items(value), most) for it in pair]
                return self.node(
                    "map", base.__len__(value), self.row(items, most, path)
                )
        if kind.__module__ != self.module:
            return "null"
        own, shown = fields(value), [dumps(kind.__name__)]
        for name, field in own[:most]:
            shown += [dumps(name), self.item(field, MOST_ITEMS[rank(field)], path)]
        return self.node("object", len(own), shown)

    def row(self, items: list[Any], most: int, path: tuple[int, ...]) -> list[str]:
        # Most of the time goes into rows of numbers.
        is_whole = items and WHOLE.issuperset(map(type, items))
        if is_whole and -HUGE < min(items) and max(items) < HUGE:
            return ['"' + '","'.join(map(repr, items)) + '"']
        return [self.item(it, most, path) for it in items]
