# verdict: WA
# en: comparing whole maps while dishes that have left the window stay in them with a count of 0
# ko: 구간에서 빠진 메뉴를 횟수 0으로 남겨 둔 채 맵 전체를 비교하는 풀이
def solution(want, number, discount):
    wishes = dict(zip(want, number))
    served = {}
    starts = 0
    for day, dish in enumerate(discount):
        served[dish] = served.get(dish, 0) + 1
        if day >= 10:
            served[discount[day - 10]] -= 1
        if served == wishes:
            starts += 1
    return starts
