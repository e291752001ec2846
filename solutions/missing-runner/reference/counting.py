"""Count each name on both lists; one name is left over.

Time and memory O(N) for N visitors, since names are short.
"""

from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    # Subtracting counters keeps only the names whose count stays above zero.
    still_out = Counter(participant) - Counter(completion)
    return next(iter(still_out))
