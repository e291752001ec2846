"""Keep a number only if it differs from the last one kept, the top of a stack.

Time and memory: O(N).
"""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    history: list[int] = []
    for channel in arr:
        if not history or history[-1] != channel:
            history.append(channel)
    return history
