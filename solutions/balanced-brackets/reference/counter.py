"""Count the brackets that are still open: the height of a stack of "(".

Time: O(N). Memory: O(1).
"""

from __future__ import annotations


def solution(s: str) -> bool:
    still_open = 0
    for bracket in s:
        if bracket == "(":
            still_open += 1
        elif still_open == 0:
            return False  # A later "(" cannot be this bracket's partner.
        else:
            still_open -= 1
    return still_open == 0
