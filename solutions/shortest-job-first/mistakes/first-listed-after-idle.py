# verdict: WA
# en: starting the first listed order after an idle spell, though a shorter one arrives with it
# ko: 쉬고 난 뒤, 동시에 들어온 더 짧은 주문을 두고 먼저 적힌 주문부터 시작하는 풀이
import heapq


def solution(jobs):
    jobs.sort(key=lambda job: job[0])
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
            now = jobs[index][0] + jobs[index][1]
            total += jobs[index][1]
            index += 1
    return total // len(jobs)
