"""Solve the straight row twice: without the first cabin, and without the last.

Time and memory: O(n).
"""

from __future__ import annotations


def best_in_row(rents: list[int]) -> int:
    # The most rent up to the cabin before the previous one, and up to the previous one.
    two_back, one_back = 0, 0
    for rent in rents:
        two_back, one_back = one_back, max(one_back, two_back + rent)
    return one_back


def solution(money: list[int]) -> int:
    return max(best_in_row(money[1:]), best_in_row(money[:-1]))
