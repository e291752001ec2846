"""Each day, find the groups of joined pens breadth-first and level each one.

Time: O(D * N^2) for D days. Memory: O(N^2).
"""

from __future__ import annotations


def run_day(sheep: list[int], neighbours: list[list[int]], low: int, high: int) -> bool:
    """Tells whether any gate opened."""
    opened = False
    seen = [False] * len(sheep)
    for start in range(len(sheep)):
        if seen[start]:
            continue
        seen[start] = True
        group = [start]
        for pen in group:  # The loop also reaches what is appended on the way.
            for other in neighbours[pen]:
                if not seen[other] and low <= abs(sheep[pen] - sheep[other]) <= high:
                    seen[other] = True
                    group.append(other)
        if len(group) > 1:
            opened = True
            # Safe to change now: these pens are seen, so no later search compares with them.
            share = sum(sheep[pen] for pen in group) // len(group)
            for pen in group:
                sheep[pen] = share
    return opened


def main() -> None:
    side, low, high = map(int, input().split())
    sheep = [int(word) for _ in range(side) for word in input().split()]
    neighbours = [
        [
            r * side + c
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            if 0 <= r < side and 0 <= c < side
        ]
        for row in range(side)
        for col in range(side)
    ]

    days = 0
    while run_day(sheep, neighbours, low, high):
        days += 1
    print(days)


main()
