"""Slide a ten-day window over the menu, keeping a count of each dish inside it.

Time: O(N * K) for N days and K wanted dishes. Memory: O(N).
"""

from __future__ import annotations

from collections import Counter

PASS_DAYS = 10


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    served: Counter[str] = Counter()
    good_starts = 0
    for day, new_dish in enumerate(discount):
        served[new_dish] += 1
        if day >= PASS_DAYS:
            served[discount[day - PASS_DAYS]] -= 1
        # The wishes add up to ten, so a window that is not yet full cannot match.
        if all(served[dish] == times for dish, times in zip(want, number)):
            good_starts += 1
    return good_starts
