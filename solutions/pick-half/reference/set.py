"""Count the designs with a set; you get them all, unless your half is full first.

Time and memory O(N).
"""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    designs = set(nums)
    stickers_kept = len(nums) // 2
    return min(len(designs), stickers_kept)
