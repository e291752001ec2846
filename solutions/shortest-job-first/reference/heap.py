"""Move orders into a min-heap by duration as the clock passes their arrival.

Time: O(N log N). Memory: O(N).
"""

from __future__ import annotations

import heapq
from collections import deque


def solution(jobs: list[list[int]]) -> int:
    upcoming = deque(sorted(jobs))
    waiting: list[tuple[int, int]] = []
    now = total = 0
    while upcoming or waiting:
        if not waiting:
            # The next order may have arrived already; the clock must not go back.
            now = max(now, upcoming[0][0])
        while upcoming and upcoming[0][0] <= now:
            arrival, duration = upcoming.popleft()
            heapq.heappush(waiting, (duration, arrival))
        duration, arrival = heapq.heappop(waiting)
        now += duration
        total += now - arrival
    return total // len(jobs)
