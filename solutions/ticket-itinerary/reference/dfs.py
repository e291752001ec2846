"""Depth-first search that never takes a ticket back (Hierholzer's algorithm).

Fly on, alphabetically first, until no ticket is left at an airport. That airport must be
the end of what remains of the trip, so the trip is collected from its end.
Time: O(T log T) for T tickets. Memory: O(T).
"""

from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    departures: dict[str, list[str]] = defaultdict(list)
    for origin, destination in sorted(tickets, reverse=True):
        departures[origin].append(destination)

    backwards = []
    stack = ["ICN"]
    while stack:
        flights = departures[stack[-1]]
        if flights:
            stack.append(flights.pop())
        else:
            backwards.append(stack.pop())
    return backwards[::-1]
