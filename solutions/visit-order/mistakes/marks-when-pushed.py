# verdict: WA
# en: a DFS that marks rooms as it pushes them, which reaches them all but not in depth-first order
# ko: 스택에 넣을 때 방문 처리하는 DFS (모두 방문하기는 하지만 깊이 우선 순서가 아닙니다)
from __future__ import annotations

from collections import deque


def depth_first(graph: list[list[int]], start: int) -> list[int]:
    order = []
    seen = {start}
    stack = [start]
    while stack:
        room = stack.pop()
        order.append(room)
        for other in sorted(graph[room], reverse=True):
            if other not in seen:
                seen.add(other)
                stack.append(other)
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
    graph[b].append(a)
print(*depth_first(graph, start))
print(*breadth_first(graph, start))
