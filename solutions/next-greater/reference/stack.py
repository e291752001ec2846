"""Keep the trees without an answer on a stack, with the shortest on top.

Each tree is pushed once and popped at most once. Time and memory: O(N).
"""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    signs = [-1] * len(numbers)
    unanswered: list[int] = []
    for tree, height in enumerate(numbers):
        while unanswered and numbers[unanswered[-1]] < height:
            signs[unanswered.pop()] = height
        unanswered.append(tree)
    return signs
