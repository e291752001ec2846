# verdict: WA
# en: stopping one start early, so that the ten days at the end of the menu are never checked
# ko: 시작일을 하나 덜 살펴서 식단표의 마지막 열흘을 확인하지 않는 풀이
from collections import Counter


def solution(want, number, discount):
    wishes = dict(zip(want, number))
    return sum(Counter(discount[i : i + 10]) == wishes for i in range(len(discount) - 10))
