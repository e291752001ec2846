# verdict: WA
# en: doing all orders from shortest to longest, even if that means waiting for one that has not arrived
# ko: 아직 들어오지 않은 주문까지 기다려 가며 짧은 주문부터 처리하는 풀이
def solution(jobs):
    now = total = 0
    for arrival, duration in sorted(jobs, key=lambda job: (job[1], job[0])):
        now = max(now, arrival) + duration
        total += now - arrival
    return total // len(jobs)
