# verdict: WA
# en: growing the tree from building 0 but storing each cable in one direction only
# ko: 0번 건물에서 트리를 키워 나가면서 케이블을 한 방향으로만 저장한 풀이
import heapq


def solution(n, costs):
    cables = [[] for _ in range(n)]
    for a, b, price in costs:
        cables[a].append((price, b))
    joined = set()
    heap = [(0, 0)]
    total = 0
    while heap:
        price, building = heapq.heappop(heap)
        if building not in joined:
            joined.add(building)
            total += price
            for cable in cables[building]:
                heapq.heappush(heap, cable)
    return total
