# verdict: WA
# en: never cutting the last wire of the list, a loop that ends one too soon
# ko: 반복문이 하나 일찍 끝나서 마지막 전선을 잘라 보지 않는 풀이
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
    best = n
    for i in range(len(wires) - 1):
        a, b = wires[i]
        best = min(best, abs(n - 2 * side(graph, a, b)))
    return best
