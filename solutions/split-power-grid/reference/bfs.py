"""Try every cut, and count the lanterns on one side of it with BFS.

Time O(n^2), memory O(n).
"""

from __future__ import annotations

from collections import deque


def side(graph: list[list[int]], start: int, across: int) -> int:
    # Marking the far end of the wire keeps the search from crossing it.
    seen = {start, across}
    queue = deque([start])
    count = 0
    while queue:
        count += 1
        for other in graph[queue.popleft()]:
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return count


def solution(n: int, wires: list[list[int]]) -> int:
    graph: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        graph[a].append(b)
        graph[b].append(a)
    return min(abs(n - 2 * side(graph, a, b)) for a, b in wires)
