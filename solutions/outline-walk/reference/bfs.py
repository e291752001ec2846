"""Double every coordinate, and search breadth-first over the points of the bank.

After doubling, two neighbouring points of the bank are always joined by it.
Time: O(R * C^2) for R pits and coordinates up to C. Memory: O(C^2).
"""

from __future__ import annotations

from collections import deque
from itertools import product


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    covered: set[tuple[int, int]] = set()
    under_water: set[tuple[int, int]] = set()
    for pit in rectangle:
        left, bottom, right, top = (2 * value for value in pit)
        covered.update(product(range(left, right + 1), range(bottom, top + 1)))
        under_water.update(product(range(left + 1, right), range(bottom + 1, top)))
    bank = covered - under_water

    start = (2 * characterX, 2 * characterY)
    half_steps = {start: 0}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for point in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if point in bank and point not in half_steps:
                half_steps[point] = half_steps[x, y] + 1
                queue.append(point)
    return half_steps[2 * itemX, 2 * itemY] // 2
