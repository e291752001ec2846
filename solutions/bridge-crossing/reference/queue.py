"""Queue each truck's leaving time and weight, and skip the seconds of waiting.

Time and memory: O(N) for N trucks.
"""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    belt: deque[tuple[int, int]] = deque()
    load = 0
    now = 0
    for truck in truck_weights:
        now += 1
        while load + truck > weight:
            leaves_at, front_weight = belt.popleft()
            load -= front_weight
            # That truck may have come off long ago, and the clock never goes back.
            now = max(now, leaves_at)
        belt.append((now + bridge_length, truck))
        load += truck
    return now + bridge_length
