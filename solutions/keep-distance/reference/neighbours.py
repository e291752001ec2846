"""Two seedlings crowd each other when a cell that is no stone is within a step of both.

So count the seedlings on and beside each such cell.
Time: O(B * N^2) for B beds of N x N cells. Memory: O(B).
"""

from __future__ import annotations

SIDE = 5


def seedlings_near(bed: list[str], row: int, col: int) -> int:
    cells = ((row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
    return sum(0 <= r < SIDE and 0 <= c < SIDE and bed[r][c] == "P" for r, c in cells)


def is_well_planted(bed: list[str]) -> bool:
    return all(
        bed[row][col] == "X" or seedlings_near(bed, row, col) < 2
        for row in range(SIDE)
        for col in range(SIDE)
    )


def solution(places: list[list[str]]) -> list[int]:
    return [int(is_well_planted(bed)) for bed in places]
