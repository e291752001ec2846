"""The tree of choices a level at a time. Equal differences are merged, keeping their count.

Time: O(N * S) and memory: O(S), where S is the sum of the weights.
"""

from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    level = Counter({0: 1})
    for weight in numbers:
        following: Counter[int] = Counter()
        for difference, ways in level.items():
            following[difference + weight] += ways
            following[difference - weight] += ways
        level = following
    return level[target]
