# verdict: WA
# en: choosing the most common kits even when only one customer bought them
# ko: 구매자가 한 명뿐이어도 가장 많이 나온 조합이면 고르는 풀이
from collections import Counter
from itertools import combinations


def solution(orders, course):
    kits = []
    for size in course:
        buyers = Counter()
        for order in orders:
            buyers.update("".join(kit) for kit in combinations(sorted(order), size))
        most = max(buyers.values(), default=0)
        kits += [kit for kit in buyers if buyers[kit] == most]
    return sorted(kits)
