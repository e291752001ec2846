# verdict: WA
# en: following wires only from v1 to v2; the smaller number need not be the parent
# ko: 전선을 v1에서 v2로만 따라가는 풀이 (번호가 작은 쪽이 부모라는 보장은 없습니다)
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
    return min(abs(n - 2 * side(graph, a, b)) for a, b in wires)
