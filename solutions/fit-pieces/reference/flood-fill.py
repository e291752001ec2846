"""Find the gaps and tiles by flood fill, and count both by a form that turning keeps.

Time and memory: O(N^2), since a shape has at most six cells.
"""

from __future__ import annotations

from collections import Counter
from typing import Tuple

Cell = Tuple[int, int]
Shape = Tuple[Cell, ...]


def standard_form(cells: list[Cell]) -> Shape:
    """The smallest of the four turns, each moved to the top left corner and sorted."""
    turns = []
    for _ in range(4):
        cells = [(column, -row) for row, column in cells]
        top = min(row for row, _ in cells)
        left = min(column for _, column in cells)
        turns.append(tuple(sorted((row - top, column - left) for row, column in cells)))
    return min(turns)


def count_shapes(grid: list[list[int]], value: int) -> Counter[Shape]:
    side = len(grid)
    unseen = {(r, c) for r in range(side) for c in range(side) if grid[r][c] == value}
    counts: Counter[Shape] = Counter()
    while unseen:
        cells = [unseen.pop()]
        for r, c in cells:  # The loop also reaches what is appended on the way.
            for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    cells.append(neighbour)
        counts[standard_form(cells)] += 1
    return counts


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    gaps = count_shapes(game_board, 0)
    tiles = count_shapes(table, 1)
    return sum(len(shape) * min(gaps[shape], tiles[shape]) for shape in gaps)
