# verdict: TLE
# en: placing up to a billion visitors one by one with a heap
# ko: 최대 10억 명을 힙으로 한 명씩 배정하는 풀이
import heapq


def solution(n, times):
    desks = [(time, time) for time in times]
    heapq.heapify(desks)
    for _ in range(n):
        end, time = desks[0]
        heapq.heapreplace(desks, (end + time, time))
    return end
