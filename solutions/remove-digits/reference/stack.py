"""Keep the digits on a stack; a larger digit pops smaller ones while removals last.

Time and memory: O(n) for n digits.
"""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    removals_left = k
    for digit in number:
        while removals_left > 0 and kept and kept[-1] < digit:
            kept.pop()
            removals_left -= 1
        kept.append(digit)
    # If removals are left, the digits never rise, so the last ones are the smallest.
    return "".join(kept[: len(number) - k])
