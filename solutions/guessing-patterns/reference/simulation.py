"""Score each parrot against its repeating pattern, then list those with the top score.

Time: O(N) for N questions. Memory: O(1).
"""

from __future__ import annotations

from itertools import cycle

PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
]


def solution(answers: list[int]) -> list[int]:
    scores = [
        sum(answer == guess for answer, guess in zip(answers, cycle(pattern)))
        for pattern in PATTERNS
    ]
    best = max(scores)
    return [parrot for parrot, score in enumerate(scores, start=1) if score == best]
