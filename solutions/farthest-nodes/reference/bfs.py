"""BFS one layer at a time. The answer is the size of the last layer that is not empty.

Time and memory O(n + E).
"""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    sees: dict[int, list[int]] = {tower: [] for tower in range(1, n + 1)}
    for a, b in edge:
        sees[a].append(b)
        sees[b].append(a)

    lit = {1}
    layer = {1}
    while True:
        following = {far for tower in layer for far in sees[tower] if far not in lit}
        if not following:
            return len(layer)
        lit |= following
        layer = following
