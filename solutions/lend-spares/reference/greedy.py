"""Go from left to right; a dark tent borrows from the left first, then from the right.

Time and memory: O(n).
"""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    # A tent on both lists uses its own spare, so it belongs to neither set.
    dark = set(lost) - set(reserve)
    spares = set(reserve) - set(lost)
    lit = 0
    for tent in range(1, n + 1):
        if tent not in dark:
            lit += 1
        elif tent - 1 in spares:  # No later tent could use this one.
            spares.remove(tent - 1)
            lit += 1
        elif tent + 1 in spares:
            spares.remove(tent + 1)
            lit += 1
    return lit
