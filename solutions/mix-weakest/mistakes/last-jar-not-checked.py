# verdict: WA
# en: returning -1 as soon as one jar is left, even if that jar is strong enough
# ko: 한 병만 남으면 그 병이 충분히 진해도 -1을 반환하는 풀이
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    mixes = 0
    while len(scoville) > 1:
        if scoville[0] >= K:
            return mixes
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
    return -1
