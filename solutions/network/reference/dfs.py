"""Count the networks with DFS on a stack: one search for each network.

Time O(n^2), extra memory O(n).
"""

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
                    stack.append(other)
    return networks
