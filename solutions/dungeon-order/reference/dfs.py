"""Depth-first search through every order: choose a first dungeon, then solve the rest.

Each call gets its own list of remaining dungeons, so there is nothing to unmark.
Time: O(N * N!). Memory: O(N^2).
"""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    return max(
        (
            1 + solution(k - cost, dungeons[:index] + dungeons[index + 1 :])
            for index, (need, cost) in enumerate(dungeons)
            if need <= k
        ),
        default=0,
    )
