"""Try every start, and check its reading with a stack of open brackets.

Time: O(N^2). Memory: O(N).
"""

from __future__ import annotations

OPENING_OF = {")": "(", "]": "[", "}": "{"}


def is_balanced(reading: str) -> bool:
    still_open: list[str] = []
    for bracket in reading:
        if bracket not in OPENING_OF:
            still_open.append(bracket)
        elif still_open and still_open[-1] == OPENING_OF[bracket]:
            still_open.pop()
        else:
            return False
    return not still_open


def solution(s: str) -> int:
    return sum(is_balanced(s[start:] + s[:start]) for start in range(len(s)))
