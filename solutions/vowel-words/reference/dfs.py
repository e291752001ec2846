"""List all the titles depth-first, which is dictionary order, and look the word up.

Time and memory: O(L * 5^L) for titles of up to L = 5 letters; there are 3,905.
"""

from __future__ import annotations

VOWELS = "AEIOU"
MAX_LENGTH = 5


def solution(word: str) -> int:
    titles: list[str] = []

    def list_titles_after(prefix: str) -> None:
        if len(prefix) == MAX_LENGTH:
            return
        for vowel in VOWELS:
            # A title comes just before all the longer ones that begin with it.
            titles.append(prefix + vowel)
            list_titles_after(prefix + vowel)

    list_titles_after("")
    return titles.index(word) + 1
