"""Binary search for the widest gap that closing at most n stops can ensure.

Time: O(M log M + M log distance) for M stops. Memory: O(M).
"""

from __future__ import annotations


def closures_needed(points: list[int], gap: int) -> int:
    closed = last_kept = 0
    for point in points:
        if point - last_kept < gap:
            # If this is the terminal, the last stop kept closes in its place.
            closed += 1
        else:
            last_kept = point
    return closed


def solution(distance: int, rocks: list[int], n: int) -> int:
    points = [*sorted(rocks), distance]
    low, high = 1, distance
    while low < high:
        gap = (low + high + 1) // 2  # Rounded up, so that low = gap makes progress.
        if closures_needed(points, gap) <= n:
            low = gap
        else:
            high = gap - 1
    return low
