# verdict: WA
# en: keeping one school's edges for the next; clear the graph for each test set
# ko: 앞 학교의 간선을 지우지 않는 풀이 (테스트 케이스마다 그래프를 초기화하세요)
from __future__ import annotations

import sys
from collections import deque


def can_split(rivals: list[list[int]], pupils: int) -> bool:
    depth = [-1] * len(rivals)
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
                elif depth[rival] == depth[pupil]:
                    return False
    return True


def main() -> None:
    rivals = [[] for _ in range(20001)]
    for _ in range(int(sys.stdin.readline())):
        pupils, pairs = map(int, sys.stdin.readline().split())
        for _ in range(pairs):
            u, v = map(int, sys.stdin.readline().split())
            rivals[u].append(v)
            rivals[v].append(u)
        print("YES" if can_split(rivals, pupils) else "NO")


main()
