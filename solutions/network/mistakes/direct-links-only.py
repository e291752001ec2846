# verdict: WA
# en: marking only direct neighbours; the search must go on from each neighbour too
# ko: 바로 옆 컴퓨터만 방문 처리하는 풀이 (그 이웃에서도 탐색을 이어 가야 합니다)
from __future__ import annotations

def solution(n: int, computers: list[list[int]]) -> int:
    seen = [False] * n
    networks = 0
    for start in range(n):
        if seen[start]:
            continue
        networks += 1
        seen[start] = True
        stack = [start]
        while stack:
            current = stack.pop()
            for other in range(n):
                if computers[current][other] and not seen[other]:
                    seen[other] = True
    return networks
