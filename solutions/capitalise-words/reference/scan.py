"""Go through the title once; the character before each one says whether it starts a word.

Time and memory: O(N) for N characters.
"""

from __future__ import annotations


def solution(s: str) -> str:
    styled = []
    previous = " "  # The first character starts a word, as if a space came before it.
    for character in s:
        # Digits and spaces have no case, so both methods leave them alone.
        styled.append(character.upper() if previous == " " else character.lower())
        previous = character
    return "".join(styled)
