# verdict: WA
# en: storing each road only from its first district to its second
# ko: 도로를 앞에 적힌 구역에서 뒤에 적힌 구역으로 가는 방향으로만 저장하는 풀이
from heapq import heappop, heappush


def solution(N, road, K):
    graph = [[] for _ in range(N + 1)]
    for a, b, c in road:
        graph[a].append((b, c))
    best = {}
    heap = [(0, 1)]
    while heap:
        time, district = heappop(heap)
        if district not in best:
            best[district] = time
            for other, seconds in graph[district]:
                heappush(heap, (time + seconds, other))
    return sum(time <= K for time in best.values())
