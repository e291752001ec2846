# verdict: WA
# en: using heap operations on a list that was never made a heap
# ko: 리스트를 힙으로 만들지 않은 채 힙 연산을 쓰는 풀이
import heapq


def solution(scoville, K):
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        mixes += 1
    return mixes
