"""Count the students on each lesson, work out the rates in one pass, and sort.

Time: O(M + N log N) for M students and N lessons. Memory: O(N).
"""

from __future__ import annotations

from collections import Counter


def solution(N: int, stages: list[int]) -> list[int]:
    stuck = Counter(stages)
    lessons = range(1, N + 1)
    reached = len(stages)
    rates = {}
    for lesson in lessons:
        rates[lesson] = stuck[lesson] / reached if reached > 0 else 0.0
        reached -= stuck[lesson]
    return sorted(lessons, key=lambda lesson: (-rates[lesson], lesson))
