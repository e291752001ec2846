"""Take one whole network at a time out of the unseen computers, with BFS.

Time O(n^2), extra memory O(n).
"""

from __future__ import annotations

from collections import deque


def solution(n: int, computers: list[list[int]]) -> int:
    unseen = set(range(n))
    networks = 0
    while unseen:
        networks += 1
        queue = deque([unseen.pop()])
        while queue:
            cables = computers[queue.popleft()]
            found = [other for other in unseen if cables[other]]
            # Mark on the way in, so that nothing is queued twice.
            unseen.difference_update(found)
            queue.extend(found)
    return networks
