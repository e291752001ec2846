# verdict: WA
# en: skipping computers that have no cable; each of them is a network of its own
# ko: 케이블이 없는 컴퓨터를 건너뛰는 풀이 (혼자 있는 컴퓨터도 네트워크 하나입니다)
from __future__ import annotations

def solution(n: int, computers: list[list[int]]) -> int:
    seen = [False] * n
    networks = 0
    for start in range(n):
        if seen[start] or sum(computers[start]) == 1:
            continue
        networks += 1
        seen[start] = True
        stack = [start]
        while stack:
            current = stack.pop()
            for other in range(n):
                if computers[current][other] and not seen[other]:
                    seen[other] = True
                    stack.append(other)
    return networks
