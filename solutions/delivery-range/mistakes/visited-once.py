# verdict: WA
# en: keeping the time at which BFS first reaches a district, though a route of more roads may be faster
# ko: BFS가 처음 닿았을 때의 시간을 그대로 쓰는 풀이. 도로를 더 지나는 경로가 더 빠를 수 있습니다
from collections import deque


def solution(N, road, K):
    graph = [[] for _ in range(N + 1)]
    for a, b, c in road:
        graph[a].append((c, b))
        graph[b].append((c, a))
    time = {1: 0}
    queue = deque([1])
    while queue:
        district = queue.popleft()
        for seconds, other in sorted(graph[district]):
            if other not in time and time[district] + seconds <= K:
                time[other] = time[district] + seconds
                queue.append(other)
    return len(time)
