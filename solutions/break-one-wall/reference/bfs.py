"""Breadth-first search over (cell, charges left), one route length at a time.

A later visit to a cell is worth making only with more charges than every earlier one,
so each cell is queued at most twice. Time and memory: O(N * M).
"""

from __future__ import annotations

import sys

# Entering a cell costs this many charges. The ring around the grid is too hard to blast.
COST = {"0": 0, "1": 1, "#": 2}


def shortest(cost: list[int], width: int) -> int:
    start, goal = width + 1, len(cost) - width - 2
    most_charges = [-1] * len(cost)
    most_charges[start] = 1
    frontier = [(start, 1)]
    length = 1
    while frontier:
        following = []
        for cell, charges in frontier:
            if cell == goal:
                return length
            for neighbour in (cell - width, cell + width, cell - 1, cell + 1):
                left = charges - cost[neighbour]
                if left > most_charges[neighbour]:
                    most_charges[neighbour] = left
                    following.append((neighbour, left))
        frontier = following
        length += 1
    return -1


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 2
    cells = "#" * width + "".join(f"#{row}#" for row in rows) + "#" * width
    print(shortest([COST[cell] for cell in cells], width))


main()
