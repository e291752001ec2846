"""Turn each letter the shorter way, and try each run of As as the cursor's gap.

Time: O(n^2) for n letters. Memory: O(1).
"""

from __future__ import annotations


def solution(name: str) -> int:
    length = len(name)
    letter_presses = 0
    for letter in name:
        ups = ord(letter) - ord("A")
        letter_presses += min(ups, 26 - ups)

    fewest_moves = length - 1
    for right in range(length):
        # What is still to set after this run of As is reached by going left.
        gap_end = right + 1
        while gap_end < length and name[gap_end] == "A":
            gap_end += 1
        left = length - gap_end
        # The side that is visited first is walked twice.
        fewest_moves = min(fewest_moves, 2 * right + left, right + 2 * left)
    return letter_presses + fewest_moves
