"""Flood-fill each bunch once, and add its size to every column that it occupies.

Time and memory: O(n * m).
"""

from __future__ import annotations


def solution(land: list[list[int]]) -> int:
    rows, cols = len(land), len(land[0])
    # An empty last row and column stop steps over any edge, as the index -1 lands there too.
    wall = [line + [0] for line in land] + [[0] * (cols + 1)]

    def burst(start_row: int, start_col: int) -> tuple[int, set[int]]:
        """Removes one bunch from the wall, and returns its size and its columns."""
        size = 0
        columns = set()
        wall[start_row][start_col] = 0
        stack = [(start_row, start_col)]
        while stack:
            row, col = stack.pop()
            size += 1
            columns.add(col)
            for r, c in (
                (row - 1, col),
                (row + 1, col),
                (row, col - 1),
                (row, col + 1),
            ):
                if wall[r][c]:
                    wall[r][c] = 0
                    stack.append((r, c))
        return size, columns

    totals = [0] * cols
    for row in range(rows):
        for col in range(cols):
            if wall[row][col]:
                size, columns = burst(row, col)
                for column in columns:
                    totals[column] += size
    return max(totals)
