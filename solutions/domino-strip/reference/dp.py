"""A box ends with one upright bar or two flat ones, so add the two previous counts.

Time: O(n). Memory: O(1).
"""

from __future__ import annotations

MODULUS = 1_000_000_007


def solution(n: int) -> int:
    previous, current = 1, 1  # The ways for 0 columns and for 1 column.
    for _ in range(2, n + 1):
        previous, current = current, (previous + current) % MODULUS
    return current
