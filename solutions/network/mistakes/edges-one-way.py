# verdict: WA
# en: following a cable only towards the higher number, though it works both ways; a union that moves a node instead of its root does the same
# ko: 케이블을 번호가 큰 쪽으로만 따라가는 풀이 (케이블은 양방향입니다. 유니온 파인드에서 루트가 아닌 정점을 옮겨도 똑같이 틀립니다)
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
            for other in range(current + 1, n):
                if computers[current][other] and not seen[other]:
                    seen[other] = True
                    stack.append(other)
    return networks
