"""Breadth-first search over sets of charted dungeons; the answer is the last level reached.

The oil left depends on the set alone, not on its order. Time: O(N^2 * 2^N). Memory: O(N * 2^N).
"""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    oil_after: dict[frozenset[int], int] = {frozenset(): k}
    count = -1
    while oil_after:
        count += 1
        oil_after = {
            charted | {index}: oil - cost
            for charted, oil in oil_after.items()
            for index, (need, cost) in enumerate(dungeons)
            if index not in charted and need <= oil
        }
    return count
