"""Keep the jars in a min-heap, so that the weakest one is always on top.

Time: O(N log N). Memory: O(1) besides the list, which becomes the heap.
"""

from __future__ import annotations

import heapq


def solution(scoville: list[int], K: int) -> int:
    heapq.heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        weakest = heapq.heappop(scoville)
        second = heapq.heappop(scoville)
        heapq.heappush(scoville, weakest + 2 * second)
        mixes += 1
    return mixes
