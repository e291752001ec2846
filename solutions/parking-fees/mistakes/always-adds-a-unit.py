# verdict: WA
# en: rounding up by adding one unit, even when the extra time divides exactly
# ko: 초과 시간이 단위 시간으로 나누어떨어질 때도 한 단위를 더하는 풀이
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
            total[boat] += now - since.pop(boat)
    for boat in since:
        total[boat] += 1439 - since[boat]

    answer = []
    for boat in sorted(total):
        fee = base_fee
        if total[boat] > base_time:
            fee += ((total[boat] - base_time) // unit_time + 1) * unit_fee
        answer.append(fee)
    return answer
