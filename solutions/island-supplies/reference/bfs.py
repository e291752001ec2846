"""BFS lists the cells of one island at a time; their digits add up to its total.

Time O(R * C) and a sort of the totals, memory O(R * C).
"""

from __future__ import annotations

from collections import deque


def solution(maps: list[str]) -> list[int]:
    rows, cols = len(maps), len(maps[0])
    seen = [[cell == "X" for cell in row] for row in maps]

    def island_total(row: int, col: int) -> int:
        seen[row][col] = True
        queue = deque([(row, col)])
        total = 0
        while queue:
            r, c = queue.popleft()
            total += int(maps[r][c])
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and not seen[nr][nc]:
                    seen[nr][nc] = True
                    queue.append((nr, nc))
        return total

    totals = [
        island_total(row, col)
        for row in range(rows)
        for col in range(cols)
        if not seen[row][col]
    ]
    return sorted(totals) or [-1]
