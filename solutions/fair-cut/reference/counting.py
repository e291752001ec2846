"""Slide the cut along the string, moving one bead at a time from right to left.

Time O(N) for N beads. Memory O(C) for C colours.
"""

from __future__ import annotations

from collections import Counter


def solution(topping: list[int]) -> int:
    left = set()
    right = Counter(topping)
    fair_cuts = 0
    for colour in topping:
        left.add(colour)
        right[colour] -= 1
        if right[colour] == 0:
            del right[colour]  # len() would still count a key whose value is 0.
        # After the last bead the right is empty, so that is never counted.
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts
