"""In order of leaving, take a photo at the last moment of each guest who has none.

Time: O(n log n). Memory: O(n).
"""

from __future__ import annotations

import math


def solution(routes: list[list[int]]) -> int:
    photos = 0
    last_photo = -math.inf  # Earlier than any arrival.
    for arrive, leave in sorted(routes, key=lambda stay: stay[1]):
        if arrive > last_photo:
            last_photo = leave
            photos += 1
    return photos
