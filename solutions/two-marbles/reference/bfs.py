"""Breadth-first search over pairs of positions. In a tilt, the marble that is ahead rolls first.

Time: O((N * M)^2 * (N + M)). Memory: O((N * M)^2).
"""

from __future__ import annotations

from collections import deque
from typing import Tuple

Cell = Tuple[int, int]
MOST_TILTS = 10
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def roll(board: list[str], marble: Cell, step: Cell, other: Cell | None) -> Cell | None:
    """Where the marble stops, or None if it drops through the hole."""
    while True:
        row, col = marble[0] + step[0], marble[1] + step[1]
        if board[row][col] == "#" or (row, col) == other:
            return marble
        if board[row][col] == "O":
            return None
        marble = (row, col)


def fewest_tilts(board: list[str], red: Cell, blue: Cell) -> int:
    seen = {(red, blue)}
    queue = deque([(red, blue, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts == MOST_TILTS:
            break
        for step in STEPS:
            red_lead = (red[0] - blue[0]) * step[0] + (red[1] - blue[1]) * step[1]
            if red_lead > 0:
                new_red = roll(board, red, step, blue)
                new_blue = roll(board, blue, step, new_red)
            else:
                new_blue = roll(board, blue, step, red)
                new_red = roll(board, red, step, new_blue)
            if new_blue is None:
                continue  # This tilt loses, but another may still win.
            if new_red is None:
                return tilts + 1
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return -1


def main() -> None:
    rows, cols = map(int, input().split())
    board = [input() for _ in range(rows)]
    cell_of = {
        board[row][col]: (row, col) for row in range(rows) for col in range(cols)
    }
    print(fewest_tilts(board, cell_of["R"], cell_of["B"]))


main()
