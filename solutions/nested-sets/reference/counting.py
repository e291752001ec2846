"""The earlier a guest came, the more records hold the ticket, so sort the tickets by count.

Time: O(L + N log N) for L characters and N guests. Memory: O(L).
"""

from __future__ import annotations

import re
from collections import Counter


def solution(s: str) -> list[int]:
    # Which record a number stands in does not matter, so the braces can be ignored.
    appearances = Counter(int(digits) for digits in re.findall(r"\d+", s))
    return [ticket for ticket, _ in appearances.most_common()]
