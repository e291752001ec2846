"""BFS over a set of positions: take any cabbage left, then remove its whole group.

A position outside the field is never in the set, so no bounds test is needed.
Time and memory O(K) for each field.
"""

from __future__ import annotations

import sys
from collections import deque


def count_groups(left: set[tuple[int, int]]) -> int:
    groups = 0
    while left:
        groups += 1
        queue = deque([left.pop()])
        while queue:
            x, y = queue.popleft()
            for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if neighbour in left:
                    left.remove(neighbour)
                    queue.append(neighbour)
    return groups


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        _width, _height, count = next(numbers), next(numbers), next(numbers)
        print(count_groups({(next(numbers), next(numbers)) for _ in range(count)}))


if __name__ == "__main__":
    main()
