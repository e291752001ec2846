# verdict: WA
# en: leaving a colour in the map after its count has fallen to 0
# ko: 개수가 0이 된 색을 맵에서 지우지 않는 풀이
from collections import Counter


def solution(topping):
    left = set()
    right = Counter(topping)
    fair_cuts = 0
    for colour in topping[:-1]:
        left.add(colour)
        right[colour] -= 1
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts
