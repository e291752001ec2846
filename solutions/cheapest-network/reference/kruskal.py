"""Lay the cables from cheapest to dearest, skipping those inside one group.

Time: O(E log E) for E cables. Memory: O(n + E).
"""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    parent = list(range(n))

    def root(building: int) -> int:
        if parent[building] != building:
            # Pointing straight at the root makes the next search short.
            parent[building] = root(parent[building])
        return parent[building]

    total = 0
    for a, b, price in sorted(costs, key=lambda cable: cable[2]):
        root_a, root_b = root(a), root(b)
        if root_a != root_b:
            parent[root_a] = root_b
            total += price
    return total
