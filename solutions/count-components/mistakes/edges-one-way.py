# verdict: WA
# en: storing each bridge in one direction only, which splits a group
# ko: 다리를 한쪽 방향으로만 저장해서 한 무리를 여럿으로 세는 풀이
from __future__ import annotations

import sys


def main() -> None:
    islands, count = map(int, sys.stdin.readline().split())
    bridges: list[list[int]] = [[] for _ in range(islands + 1)]
    for _ in range(count):
        u, v = map(int, sys.stdin.readline().split())
        bridges[u].append(v)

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
