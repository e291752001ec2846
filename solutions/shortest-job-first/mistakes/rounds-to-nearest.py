# verdict: WA
# en: rounding the average to the nearest integer instead of down
# ko: 평균의 소수점 아래를 버리지 않고 반올림하는 풀이
import heapq


def solution(jobs):
    jobs.sort()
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
    return round(total / len(jobs))
