# verdict: WA
# en: trying neighbours in the order of the input; the lowest number must come first
# ko: 이웃을 입력된 순서대로 방문하는 풀이 (번호가 작은 곳부터 방문해야 합니다)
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
            stack.extend(reversed(graph[room]))
    return order


def breadth_first(graph: list[list[int]], start: int) -> list[int]:
    order = []
    seen = {start}
    queue = deque([start])
    while queue:
        room = queue.popleft()
        order.append(room)
        for other in graph[room]:
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return order


rooms, corridors, start = map(int, input().split())
graph: list[list[int]] = [[] for _ in range(rooms + 1)]
for _ in range(corridors):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
print(*depth_first(graph, start))
print(*breadth_first(graph, start))
