"""DFS with a stack from chamber 1.

A tree has no cycle, so the only visited neighbour of a chamber is its parent.
Time and memory O(N).
"""

from __future__ import annotations

import sys

chambers = int(sys.stdin.readline())
tunnels: list[list[int]] = [[] for _ in range(chambers + 1)]
for _ in range(chambers - 1):
    a, b = map(int, sys.stdin.readline().split())
    tunnels[a].append(b)
    tunnels[b].append(a)

parent = [0] * (chambers + 1)
stack = [1]
while stack:
    chamber = stack.pop()
    for other in tunnels[chamber]:
        if other != parent[chamber]:
            parent[other] = chamber
            stack.append(other)
print("\n".join(map(str, parent[2:])))
