# verdict: WA
# en: taking combinations without sorting each order, so that AC and CA are counted apart
# ko: 주문을 정렬하지 않고 조합을 만들어서 AC와 CA를 따로 세는 풀이
from collections import Counter
from itertools import combinations


def solution(orders, course):
    kits = []
    for size in course:
        buyers = Counter()
        for order in orders:
            buyers.update("".join(kit) for kit in combinations(order, size))
        most = max(buyers.values(), default=0)
        kits += [kit for kit in buyers if buyers[kit] == most and most >= 2]
    return sorted(kits)
