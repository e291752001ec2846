"""Sort; each boat takes the heaviest person left, and the lightest too if they fit.

Time: O(n log n). Memory: O(n).
"""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    lightest, heaviest = 0, len(weights) - 1
    boats = 0
    while lightest <= heaviest:  # When they are equal, one person still needs a boat.
        if weights[lightest] + weights[heaviest] <= limit:
            lightest += 1
        heaviest -= 1
        boats += 1
    return boats
