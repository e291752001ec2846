"""Keep every card in a min-heap and a max-heap, and skip removed cards at the top.

A card is known by the index of the operation that put it in.
Time: O(N log N). Memory: O(N).
"""

from __future__ import annotations

import heapq


def solution(operations: list[str]) -> list[int]:
    lowest: list[tuple[int, int]] = []
    highest: list[tuple[int, int]] = []  # Negated, since heapq is a min-heap.
    removed = [False] * len(operations)

    def skip_removed(heap: list[tuple[int, int]]) -> None:
        while heap and removed[heap[0][1]]:
            heapq.heappop(heap)

    for index, operation in enumerate(operations):
        if operation[0] == "I":
            number = int(operation[2:])
            heapq.heappush(lowest, (number, index))
            heapq.heappush(highest, (-number, index))
        else:
            heap = highest if operation == "D 1" else lowest
            skip_removed(heap)
            if heap:
                _, card = heapq.heappop(heap)
                removed[card] = True

    skip_removed(lowest)
    skip_removed(highest)
    return [-highest[0][0], lowest[0][0]] if lowest else [0, 0]
