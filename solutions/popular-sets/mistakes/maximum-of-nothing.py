# verdict: RE
# en: taking the maximum of an empty count when a size is longer than every order
# ko: 세트의 크기가 모든 주문보다 길 때 빈 집계에서 최댓값을 구하는 풀이
from collections import Counter
from itertools import combinations


def solution(orders, course):
    kits = []
    for size in course:
        buyers = Counter()
        for order in orders:
            buyers.update("".join(kit) for kit in combinations(sorted(order), size))
        most = max(buyers.values())
        kits += [kit for kit in buyers if buyers[kit] == most and most >= 2]
    return sorted(kits)
