"""Check each word against the one before it and the set of words called so far.

Time and memory O(W * L) for W words of up to L letters.
"""

from __future__ import annotations


def solution(n: int, words: list[str]) -> list[int]:
    called = {words[0]}
    for index in range(1, len(words)):
        word, previous = words[index], words[index - 1]
        if word[0] != previous[-1] or word in called:
            # The index counts from 0, but guards and turns count from 1.
            return [index % n + 1, index // n + 1]
        called.add(word)
    return [0, 0]
