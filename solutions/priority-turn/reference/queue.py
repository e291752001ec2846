"""Act out the line with a queue of starting positions.

Sorting the priorities tells which one each turn is waiting for.
Time: O(N^2) at most. Memory: O(N).
"""

from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    line = deque(range(len(priorities)))
    repaired = []
    for highest in sorted(priorities, reverse=True):
        while priorities[line[0]] < highest:
            line.append(line.popleft())
        repaired.append(line.popleft())
    return repaired.index(location) + 1
