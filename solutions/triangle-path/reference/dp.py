"""Work upwards: the best score from a peg is its points plus the better one below it.

Time: O(H^2) for H rows. Memory: O(H).
"""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [
            points + max(best[col], best[col + 1]) for col, points in enumerate(row)
        ]
    return best[0]
