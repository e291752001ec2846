# verdict: WA
# en: storing each corridor in one direction only
# ko: 복도를 한쪽 방향으로만 저장하는 풀이
from __future__ import annotations

from collections import deque


def depth_first(graph: list[list[int]], start: int) -> list[int]:
    order = []
    seen = set()
    stack = [start]
    while stack:
        room = stack.pop()
        if room not in seen:
            seen.add(room)
            order.append(room)
            stack.extend(sorted(graph[room], reverse=True))
    return order


def breadth_first(graph: list[list[int]], start: int) -> list[int]:
    order = []
    seen = {start}
    queue = deque([start])
    while queue:
        room = queue.popleft()
        order.append(room)
        for other in sorted(graph[room]):
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return order


rooms, corridors, start = map(int, input().split())
graph: list[list[int]] = [[] for _ in range(rooms + 1)]
for _ in range(corridors):
    a, b = map(int, input().split())
    graph[a].append(b)
print(*depth_first(graph, start))
print(*breadth_first(graph, start))
