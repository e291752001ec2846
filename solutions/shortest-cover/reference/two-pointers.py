"""Grow a window to the right, and drop trees on its left while they are duplicates.

Time: O(N) for N trees, as each enters and leaves once. Memory: O(K) for K species.
"""

from __future__ import annotations

from collections import Counter


def solution(gems: list[str]) -> list[int]:
    species_count = len(set(gems))
    in_window: Counter[str] = Counter()
    best_left, best_right = 0, len(gems) - 1
    left = 0
    for right, species in enumerate(gems):
        in_window[species] += 1
        # The last tree of a species is never dropped, so no count falls to 0.
        while in_window[gems[left]] > 1:
            in_window[gems[left]] -= 1
            left += 1
        # Only a shorter stretch replaces the best, so the earliest wins a tie.
        if len(in_window) == species_count and right - left < best_right - best_left:
            best_left, best_right = left, right
    return [best_left + 1, best_right + 1]
