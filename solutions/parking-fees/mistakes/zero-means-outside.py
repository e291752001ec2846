# verdict: WA
# en: using an arrival time of 0 to mean outside, which misses a boat that comes in at 00:00 and stays
# ko: 들어온 시각 0을 밖에 있다는 표시로 써서, 00:00에 들어와 나가지 않은 배를 놓치는 풀이
def solution(fees, records):
    base_time, base_fee, unit_time, unit_fee = fees
    since = {}
    total = {}
    for record in records:
        time, boat, way = record.split()
        now = int(time[:2]) * 60 + int(time[3:])
        total.setdefault(boat, 0)
        if way == "IN":
            since[boat] = now
        else:
            total[boat] += now - since[boat]
            since[boat] = 0
    for boat in since:
        if since[boat] > 0:
            total[boat] += 1439 - since[boat]

    answer = []
    for boat in sorted(total):
        fee = base_fee
        if total[boat] > base_time:
            fee += (total[boat] - base_time + unit_time - 1) // unit_time * unit_fee
        answer.append(fee)
    return answer
