# verdict: RE
# en: recursing once for each chamber, which passes the default recursion limit in a deep cave
# ko: 방마다 재귀 호출을 해서 깊은 동굴에서 기본 재귀 한도를 넘는 풀이
from __future__ import annotations

import sys

chambers = int(sys.stdin.readline())
tunnels: list[list[int]] = [[] for _ in range(chambers + 1)]
for _ in range(chambers - 1):
    a, b = map(int, sys.stdin.readline().split())
    tunnels[a].append(b)
    tunnels[b].append(a)

parent = [0] * (chambers + 1)


def visit(chamber):
    for other in tunnels[chamber]:
        if other != parent[chamber]:
            parent[other] = chamber
            visit(other)


visit(1)
print("\n".join(map(str, parent[2:])))
