"""Binary search for the fewest minutes in which the desks can serve n visitors.

Time: O(M log(n * T)) for M desks, the fastest taking T minutes. Memory: O(1).
"""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    # The fastest desk alone could serve everyone, so the answer is in low..high.
    low, high = 1, min(times) * n
    while low < high:
        minutes = (low + high) // 2
        if sum(minutes // time for time in times) >= n:
            high = minutes
        else:
            low = minutes + 1
    return low
