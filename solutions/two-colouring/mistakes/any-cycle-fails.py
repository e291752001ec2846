# verdict: WA
# en: answering NO for every cycle; a cycle of even length can be split
# ko: 사이클만 있으면 NO라고 하는 풀이 (길이가 짝수인 사이클은 나눌 수 있습니다)
from __future__ import annotations

import sys
from collections import deque


def can_split(rivals: list[list[int]], pupils: int) -> bool:
    depth = [-1] * (pupils + 1)
    for start in range(1, pupils + 1):
        if depth[start] != -1:
            continue
        depth[start] = 0
        queue = deque([start])
        while queue:
            pupil = queue.popleft()
            for rival in rivals[pupil]:
                if depth[rival] == -1:
                    depth[rival] = depth[pupil] + 1
                    queue.append(rival)
                elif depth[rival] >= depth[pupil]:
                    return False
    return True


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        pupils, pairs = map(int, sys.stdin.readline().split())
        rivals: list[list[int]] = [[] for _ in range(pupils + 1)]
        for _ in range(pairs):
            u, v = map(int, sys.stdin.readline().split())
            rivals[u].append(v)
            rivals[v].append(u)
        print("YES" if can_split(rivals, pupils) else "NO")


main()
