"""For each count of presses, combine the values of every two counts that add up to it.

Time: O(S^2) for each split of a count, with sets of S values. Memory: O(S).
"""

from __future__ import annotations

from itertools import product

MOST_PRESSES = 8


def solution(N: int, number: int) -> int:
    values: dict[int, set[int]] = {}
    for presses in range(1, MOST_PRESSES + 1):
        made = {int(str(N) * presses)}
        for left in range(1, presses):
            for a, b in product(values[left], values[presses - left]):
                made.update((a + b, a - b, a * b, a // b))
        if number in made:
            return presses
        # Zero and negative values never help, and without 0 every division is safe.
        values[presses] = {value for value in made if value > 0}
    return -1
