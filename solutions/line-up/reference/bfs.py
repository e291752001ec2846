"""Topological sort with a queue (Kahn's algorithm).

A float joins the queue once every float that must be ahead of it has left.
Time and memory: O(N + M).
"""

from __future__ import annotations

import sys
from collections import deque


def main() -> None:
    floats, rules = map(int, sys.stdin.readline().split())
    behind: list[list[int]] = [[] for _ in range(floats + 1)]
    waits_for = [0] * (floats + 1)
    for _ in range(rules):
        front, back = map(int, sys.stdin.readline().split())
        behind[front].append(back)
        waits_for[back] += 1

    order = []
    queue = deque(number for number in range(1, floats + 1) if waits_for[number] == 0)
    while queue:
        front = queue.popleft()
        order.append(front)
        for back in behind[front]:
            waits_for[back] -= 1
            if waits_for[back] == 0:
                queue.append(back)
    print(*order)


main()
