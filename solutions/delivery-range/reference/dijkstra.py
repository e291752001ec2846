"""Dijkstra's algorithm finds the least time from district 1 to every district.

Time: O(M log M) for M roads. Memory: O(M).
"""

from __future__ import annotations

from heapq import heappop, heappush


def solution(N: int, road: list[list[int]], K: int) -> int:
    # Lists keep every road, so several between the same districts need no special care.
    roads_from: list[list[tuple[int, int]]] = [[] for _ in range(N + 1)]
    for a, b, seconds in road:
        roads_from[a].append((b, seconds))
        roads_from[b].append((a, seconds))

    least_time: dict[int, int] = {}
    heap = [(0, 1)]
    while heap:
        time, district = heappop(heap)
        if district in least_time:  # It has left the heap before, with no greater time.
            continue
        least_time[district] = time
        for neighbour, seconds in roads_from[district]:
            heappush(heap, (time + seconds, neighbour))
    return sum(time <= K for time in least_time.values())
