"""Try every group size, and measure the shorthand from the runs of equal groups.

Time: O(N^2) for N letters. Memory: O(N).
"""

from __future__ import annotations

from itertools import groupby


def shorthand_length(row: str, size: int) -> int:
    groups = [row[start : start + size] for start in range(0, len(row), size)]
    length = 0
    for group, run in groupby(groups):
        count = len(list(run))
        length += len(group)
        if count > 1:
            length += len(str(count))
    return length


def solution(s: str) -> int:
    # Going up to the whole length leaves a size to try even for a single letter.
    return min(shorthand_length(s, size) for size in range(1, len(s) + 1))
