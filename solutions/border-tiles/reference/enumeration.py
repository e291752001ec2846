"""The border fixes width + height, so try each height until the inside is right too.

Time: O(brown). Memory: O(1).
"""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    # Adding up the four sides counts each corner twice: brown = 2 * (w + h) - 4.
    width_plus_height = (brown + 4) // 2
    for height in range(3, width_plus_height // 2 + 1):
        width = width_plus_height - height
        if (width - 2) * (height - 2) == yellow:
            return [width, height]
    raise ValueError("the counts always come from a real courtyard")
