# verdict: WA
# en: overwriting a boat's total when it goes out, so that its earlier stays are lost
# ko: 배가 나갈 때 머문 시간을 더하지 않고 덮어써서, 앞서 머문 시간이 사라지는 풀이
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
            total[boat] = now - since.pop(boat)
    for boat in since:
        total[boat] += 1439 - since[boat]

    answer = []
    for boat in sorted(total):
        fee = base_fee
        if total[boat] > base_time:
            fee += (total[boat] - base_time + unit_time - 1) // unit_time * unit_fee
        answer.append(fee)
    return answer
