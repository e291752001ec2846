"""The routes to a dry tile are the routes to the tile above plus those to its left.

Time and memory: O(m * n).
"""

from __future__ import annotations

MODULUS = 1_000_000_007


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    wet = {(x, y) for x, y in puddles}
    # Row 0 and column 0 stay 0, so the edges need no special case.
    routes = [[0] * (m + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) == (1, 1):
                routes[y][x] = 1
            elif (x, y) not in wet:
                routes[y][x] = (routes[y - 1][x] + routes[y][x - 1]) % MODULUS
    return routes[n][m]
