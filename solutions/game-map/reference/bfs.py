"""BFS whose queue carries each tile's cost, and which stops at the goal.

Time and memory O(n * m).
"""

from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    n, m = len(maps), len(maps[0])
    seen = {(0, 0)}
    queue = deque([(0, 0, 1)])
    while queue:
        row, col, coins = queue.popleft()
        if (row, col) == (n - 1, m - 1):
            return coins
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r < n and 0 <= c < m and maps[r][c] and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, coins + 1))
    return -1
