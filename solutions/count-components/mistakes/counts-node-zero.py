# verdict: WA
# en: counting the unused index 0 as an island; the numbers start at 1
# ko: 쓰지 않는 0번 인덱스까지 섬으로 세는 풀이 (번호는 1부터입니다)
from __future__ import annotations

import sys


def main() -> None:
    islands, count = map(int, sys.stdin.readline().split())
    bridges: list[list[int]] = [[] for _ in range(islands + 1)]
    for _ in range(count):
        u, v = map(int, sys.stdin.readline().split())
        bridges[u].append(v)
        bridges[v].append(u)

    unseen = set(range(len(bridges)))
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
