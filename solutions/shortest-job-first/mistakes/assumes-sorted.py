# verdict: WA
# en: assuming that the orders are listed by arrival
# ko: 주문이 접수 시각순으로 주어진다고 가정한 풀이
import heapq


def solution(jobs):
    waiting = []
    now = total = index = 0
    while index < len(jobs) or waiting:
        while index < len(jobs) and jobs[index][0] <= now:
            heapq.heappush(waiting, (jobs[index][1], jobs[index][0]))
            index += 1
        if waiting:
            duration, arrival = heapq.heappop(waiting)
            now += duration
            total += now - arrival
        else:
            now = jobs[index][0]
    return total // len(jobs)
