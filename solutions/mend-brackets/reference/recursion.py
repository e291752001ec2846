"""Follow the rules with a recursive function; a running count finds where the head ends.

Time and memory: O(N^2) for N brackets, since each of up to N / 2 calls copies its tail.
"""

from __future__ import annotations

OPPOSITE = {"(": ")", ")": "("}


def head_length(brackets: str) -> int:
    balance = 0
    for length, bracket in enumerate(brackets, start=1):
        balance += 1 if bracket == "(" else -1
        if balance == 0:
            return length
    return len(brackets)


def solution(p: str) -> str:
    if not p:
        return ""
    cut = head_length(p)
    head, tail = p[:cut], p[cut:]
    # The balance keeps one sign inside the head, so its first bracket decides.
    if head[0] == "(":
        return head + solution(tail)
    swapped = "".join(OPPOSITE[bracket] for bracket in head[1:-1])
    return "(" + solution(tail) + ")" + swapped
