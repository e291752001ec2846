"""Breadth-first search, a turn at a time: try every letter on every dial.

A word leaves the unused set when it is first reached, which marks it as seen.
Time: O(N * L * L * 26) for N words of length L. Memory: O(N * L).
"""

from __future__ import annotations

from string import ascii_lowercase


def solution(begin: str, target: str, words: list[str]) -> int:
    unused = set(words)
    frontier = {begin}
    turns = 0
    while frontier:
        if target in frontier:
            return turns
        frontier = unused & {
            word[:dial] + letter + word[dial + 1 :]
            for word in frontier
            for dial in range(len(word))
            for letter in ascii_lowercase
        }
        unused -= frontier
        turns += 1
    return 0
