"""Breadth-first search, a minute at a time: the fire takes its cells first, then June.

A cell that either has taken is of no more use to the other. Fire that follows June into
a cell can never overtake her. Time and memory: O(R * C).
"""

from __future__ import annotations

import sys

OUTSIDE = " "


def escape(cells: list[str], width: int) -> str:
    steps = (-width, width, -1, 1)
    fire = [index for index, cell in enumerate(cells) if cell == "F"]
    june = [cells.index("J")]
    minute = 0
    while june:
        minute += 1
        next_fire = []
        for index in fire:
            for step in steps:
                if cells[index + step] == ".":
                    cells[index + step] = "F"
                    next_fire.append(index + step)
        next_june = []
        for index in june:
            for step in steps:
                if cells[index + step] == OUTSIDE:
                    return str(minute)
                if cells[index + step] == ".":
                    cells[index + step] = "J"
                    next_june.append(index + step)
        fire, june = next_fire, next_june
    return "IMPOSSIBLE"


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    # One flat list with a ring of outside cells around the grid needs no bounds tests.
    width = int(cols) + 2
    inside = "".join(OUTSIDE + row + OUTSIDE for row in rows)
    print(escape(list(OUTSIDE * width + inside + OUTSIDE * width), width))


main()
