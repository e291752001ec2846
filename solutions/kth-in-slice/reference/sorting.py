"""For each question, sort a copy of the stretch and pick its k-th item.

Time: O(Q * N log N) for Q questions on N saplings. Memory: O(N + Q).
"""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answers = []
    for first, last, rank in commands:
        # Places count from 1, and a slice leaves out its end.
        stretch = sorted(array[first - 1 : last])
        answers.append(stretch[rank - 1])
    return answers
