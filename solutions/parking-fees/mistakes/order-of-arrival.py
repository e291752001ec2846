# verdict: WA
# en: listing the bills in order of arrival instead of by boat number
# ko: 요금을 배의 번호순이 아니라 들어온 순서로 나열하는 풀이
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
    for boat in total:
        fee = base_fee
        if total[boat] > base_time:
            fee += (total[boat] - base_time + unit_time - 1) // unit_time * unit_fee
        answer.append(fee)
    return answer
