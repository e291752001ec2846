"""Pile the tiles by colour, and take the largest piles until there are enough.

Time O(N log N) for N tiles. Memory O(N).
"""

from __future__ import annotations

from collections import Counter


def solution(k: int, tangerine: list[int]) -> int:
    piles = sorted(Counter(tangerine).values(), reverse=True)
    colours = 0
    tiles = 0
    # Going past k is fine: part of the last pile stays in the crate.
    while tiles < k:
        tiles += piles[colours]
        colours += 1
    return colours
