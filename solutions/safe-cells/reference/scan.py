"""A cell is dry when neither it nor any of its eight neighbours has a sprinkler.

Time O(n²), with no extra memory.
"""

from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    n = len(board)

    def is_dry(row: int, col: int) -> bool:
        for r in (row - 1, row, row + 1):
            for c in (col - 1, col, col + 1):
                if 0 <= r < n and 0 <= c < n and board[r][c] == 1:
                    return False
        return True

    return sum(is_dry(row, col) for row in range(n) for col in range(n))
