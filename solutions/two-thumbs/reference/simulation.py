"""Keep each thumb's row and column, and follow the rules one digit at a time.

Time and memory: O(N) for N digits.
"""

from __future__ import annotations

KEYPAD = ["123", "456", "789", "*0#"]
PLACE = {
    key: (row, col) for row, keys in enumerate(KEYPAD) for col, key in enumerate(keys)
}


def distance(start: str, end: str) -> int:
    (start_row, start_col), (end_row, end_col) = PLACE[start], PLACE[end]
    return abs(start_row - end_row) + abs(start_col - end_col)


def solution(numbers: list[int], hand: str) -> str:
    left, right = "*", "#"
    thumbs = []
    for key in map(str, numbers):
        if key in "147":
            use_left = True
        elif key in "369":
            use_left = False
        elif distance(left, key) == distance(right, key):
            use_left = hand == "left"
        else:
            use_left = distance(left, key) < distance(right, key)

        if use_left:
            left = key
            thumbs.append("L")
        else:
            right = key
            thumbs.append("R")
    return "".join(thumbs)
