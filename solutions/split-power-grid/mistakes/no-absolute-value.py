# verdict: WA
# en: subtracting without the absolute value; the side that you counted may be the larger
# ko: 절댓값 없이 빼는 풀이 (센 쪽이 더 큰 덩어리일 수도 있습니다)
from __future__ import annotations

from collections import deque


def side(graph: list[list[int]], start: int, across: int) -> int:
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
    return min(n - 2 * side(graph, a, b) for a, b in wires)
