"""Turn every print so that its longer side runs the same way, then take both maxima.

Time: O(N) for N prints. Memory: O(1).
"""

from __future__ import annotations


def solution(sizes: list[list[int]]) -> int:
    case_length = max(max(sides) for sides in sizes)
    case_width = max(min(sides) for sides in sizes)
    return case_length * case_width
