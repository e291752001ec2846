"""File each score under the 16 filters that match it, sort once, and binary search.

Time: O((N + Q) log N) for N entrants and Q searches. Memory: O(N + Q).
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from itertools import product


def solution(info: list[str], query: list[str]) -> list[int]:
    # Only 24 kinds of entrant exist, so group them before listing their filters.
    by_kind: dict[str, list[int]] = defaultdict(list)
    for entrant in info:
        kind, score = entrant.rsplit(" ", 1)
        by_kind[kind].append(int(score))

    by_filter: dict[str, list[int]] = defaultdict(list)
    for kind, scores in by_kind.items():
        for words in product(*[(word, "-") for word in kind.split()]):
            by_filter[" and ".join(words)].extend(scores)
    for scores in by_filter.values():
        scores.sort()

    answers = []
    for search in query:
        wanted, least = search.rsplit(" ", 1)
        scores = by_filter[wanted]
        answers.append(len(scores) - bisect_left(scores, int(least)))
    return answers
