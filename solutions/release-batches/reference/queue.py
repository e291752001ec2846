"""Queue the finishing days. The front sets a batch's day, and takes along
every episode behind it that is finished by then.

Time and memory: O(N).
"""

from __future__ import annotations

from collections import deque
from math import ceil


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    finish_days = deque(
        ceil((100 - progress) / speed) for progress, speed in zip(progresses, speeds)
    )
    batches = []
    while finish_days:
        release_day = finish_days.popleft()
        size = 1
        while finish_days and finish_days[0] <= release_day:
            finish_days.popleft()
            size += 1
        batches.append(size)
    return batches
