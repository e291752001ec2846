"""Two searches, each with its own marks: start to lever, then lever to lift.

Time and memory O(R * C).
"""

from __future__ import annotations

from collections import deque


def distance(maps: list[str], source: str, target: str) -> int:
    """The fewest steps between the cells with these two letters, or -1."""
    start = next((r, row.index(source)) for r, row in enumerate(maps) if source in row)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if maps[row][col] == target:
            return steps[row, col]
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            inside = 0 <= r < len(maps) and 0 <= c < len(maps[0])
            if inside and maps[r][c] != "X" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return -1


def solution(maps: list[str]) -> int:
    legs = [distance(maps, "S", "L"), distance(maps, "L", "E")]
    return -1 if -1 in legs else sum(legs)
