"""Belt 1 is a window on the ring of all parcels; always move from the heavier belt.

Time and memory: O(N) for belts of N parcels.
"""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    front1, front2 = 0, len(queue1)
    weight1, weight2 = sum(queue1), sum(queue2)
    # If the belts can be balanced at all, fewer than 3 * N moves are enough.
    for moves in range(3 * len(queue1)):
        if weight1 == weight2:
            return moves
        if weight1 > weight2:
            weight1 -= ring[front1]
            weight2 += ring[front1]
            front1 = (front1 + 1) % len(ring)
        else:
            weight2 -= ring[front2]
            weight1 += ring[front2]
            front2 = (front2 + 1) % len(ring)
    return -1
