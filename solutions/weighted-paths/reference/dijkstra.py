"""Dijkstra's algorithm: the earliest arrival in the heap settles its station for good.

Later arrivals at a settled station are dropped. Time: O(V + E log E). Memory: O(V + E).
"""

from __future__ import annotations

import sys
from heapq import heappop, heappush


def least_times(lines: list[dict[int, int]], start: int) -> dict[int, int]:
    settled: dict[int, int] = {}
    arrivals = [(0, start)]
    while arrivals:
        time, station = heappop(arrivals)
        if station in settled:
            continue
        settled[station] = time
        for destination, minutes in lines[station].items():
            if destination not in settled:
                heappush(arrivals, (time + minutes, destination))
    return settled


def main() -> None:
    stations, count = map(int, sys.stdin.readline().split())
    start = int(sys.stdin.readline())
    lines: list[dict[int, int]] = [{} for _ in range(stations + 1)]
    for _ in range(count):
        u, v, w = map(int, sys.stdin.readline().split())
        lines[u][v] = min(w, lines[u].get(v, w))

    times = least_times(lines, start)
    print("\n".join(str(times.get(i, "INF")) for i in range(1, stations + 1)))


main()
