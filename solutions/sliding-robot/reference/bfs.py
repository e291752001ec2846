"""Breadth-first search over resting places; a slide ends where the set of ice cells does.

Time: O(R * C * (R + C)) for R rows and C columns. Memory: O(R * C).
"""

from __future__ import annotations

from collections import deque


def solution(board: list[str]) -> int:
    ice = {
        (row, col): mark
        for row, line in enumerate(board)
        for col, mark in enumerate(line)
        if mark != "D"
    }
    start = next(cell for cell, mark in ice.items() if mark == "R")
    goal = next(cell for cell, mark in ice.items() if mark == "G")

    moves = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            row, col = here
            while (row + down, col + right) in ice:
                row, col = row + down, col + right
            if (row, col) not in moves:
                moves[row, col] = moves[here] + 1
                queue.append((row, col))
    return moves.get(goal, -1)
