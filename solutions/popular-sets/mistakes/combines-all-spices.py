# verdict: TLE
# en: combining all the spices that occur anywhere, which makes millions of kits that nobody bought
# ko: 주문에 나온 향신료를 모두 모아 조합해서, 아무도 사지 않은 세트를 수백만 개 살피는 풀이
from itertools import combinations


def solution(orders, course):
    spices = sorted(set("".join(orders)))
    kits = []
    for size in course:
        most, best = 2, []
        for kit in combinations(spices, size):
            buyers = sum(all(spice in order for spice in kit) for order in orders)
            if buyers > most:
                most, best = buyers, []
            if buyers == most:
                best.append("".join(kit))
        kits += best
    return sorted(kits)
