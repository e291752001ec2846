"""Sort the numbers as text, with a before b when a + b reads larger than b + a.

Time: O(N log N). Memory: O(N).
"""

from __future__ import annotations

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    """Return a negative number if a belongs before b."""
    return int(b + a) - int(a + b)


def solution(numbers: list[int]) -> str:
    magnets = sorted(map(str, numbers), key=cmp_to_key(compare))
    # 0 sorts last, so it leads only if every magnet is 0.
    return "0" if magnets[0] == "0" else "".join(magnets)
