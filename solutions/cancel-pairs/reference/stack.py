"""Keep the surviving tiles on a stack. A new tile cancels an equal one on top.

Time and memory: O(N).
"""

from __future__ import annotations


def solution(s: str) -> int:
    survivors: list[str] = []
    for tile in s:
        if survivors and survivors[-1] == tile:
            survivors.pop()
        else:
            survivors.append(tile)
    return 0 if survivors else 1
