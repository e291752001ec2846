"""Depth-first search over (weights placed, difference so far), counting the leaves that fit.

Nothing is marked as visited, because every path counts. Time: O(2^N). Memory: O(N).
"""

from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    ways = 0
    stack = [(0, 0)]
    while stack:
        placed, difference = stack.pop()
        if placed < len(numbers):
            stack.append((placed + 1, difference + numbers[placed]))
            stack.append((placed + 1, difference - numbers[placed]))
        elif difference == target:
            ways += 1
    return ways
