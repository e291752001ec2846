# verdict: WA
# en: looking only at islands that have a bridge; an island with none needs a port too
# ko: 다리가 있는 섬만 보는 풀이 (다리가 없는 섬에도 선착장이 필요합니다)
from __future__ import annotations

import sys


def main() -> None:
    islands, count = map(int, sys.stdin.readline().split())
    bridges: list[list[int]] = [[] for _ in range(islands + 1)]
    for _ in range(count):
        u, v = map(int, sys.stdin.readline().split())
        bridges[u].append(v)
        bridges[v].append(u)

    unseen = {island for island in range(1, islands + 1) if bridges[island]}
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
