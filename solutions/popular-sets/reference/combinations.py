"""For each size, count the combinations inside each order and keep the most common.

Time and memory: O(N * L * 2^L) for N orders of up to L spices, plus sorting the kits.
"""

from __future__ import annotations

from collections import Counter
from itertools import combinations

FEWEST_BUYERS = 2


def solution(orders: list[str], course: list[int]) -> list[str]:
    kits: list[str] = []
    for size in course:
        buyers: Counter[str] = Counter()
        for order in orders:
            # Sorting gives a set of spices the same spelling in every order.
            for spices in combinations(sorted(order), size):
                buyers["".join(spices)] += 1
        most = max(buyers.values(), default=0)
        if most >= FEWEST_BUYERS:
            kits.extend(kit for kit, count in buyers.items() if count == most)
    return sorted(kits)
