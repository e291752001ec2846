"""Floyd-Warshall finds every pair whose order follows from the notes.

A place is certain when the sauce's order with all n - 1 others is known.
Time: O(n^3 + M) for M notes. Memory: O(n^2).
"""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    sauces = range(1, n + 1)
    milder_than: dict[int, set[int]] = {sauce: set() for sauce in sauces}
    for hotter, milder in results:
        milder_than[hotter].add(milder)

    # The middle sauce must be the outer loop, or some long chains are missed.
    for middle in sauces:
        for sauce in sauces:
            if middle in milder_than[sauce]:
                milder_than[sauce] |= milder_than[middle]

    certain = 0
    for sauce in sauces:
        hotter_count = sum(sauce in milder_than[other] for other in sauces)
        if hotter_count + len(milder_than[sauce]) == n - 1:
            certain += 1
    return certain
