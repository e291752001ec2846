"""Rank the songs from most covered to least; count those with covers >= rank.

Time: O(N log N). Memory: O(N).
"""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    ranked = sorted(citations, reverse=True)
    # Covers fall while ranks rise, so the songs that pass are the first h.
    return sum(covers >= rank for rank, covers in enumerate(ranked, start=1))
