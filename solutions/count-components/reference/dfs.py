"""Take one whole group at a time out of the unseen islands, with DFS on a stack.

Time and memory O(N + M).
"""

from __future__ import annotations

import sys


def main() -> None:
    islands, count = map(int, sys.stdin.readline().split())
    bridges: list[list[int]] = [[] for _ in range(islands + 1)]
    for _ in range(count):
        u, v = map(int, sys.stdin.readline().split())
        bridges[u].append(v)
        bridges[v].append(u)

    unseen = set(range(1, islands + 1))
    ports = 0
    while unseen:
        ports += 1
        stack = [unseen.pop()]
        while stack:
            for other in bridges[stack.pop()]:
                if other in unseen:
                    unseen.remove(other)
                    stack.append(other)
    print(ports)


main()
