"""Carry out the seven steps in order, one line for each.

Time and memory: O(N) for N characters.
"""

from __future__ import annotations

import re


def solution(new_id: str) -> str:
    name = new_id.lower()
    name = re.sub(r"[^a-z0-9_.-]", "", name)  # Written last, "-" is not a range.
    name = re.sub(r"\.+", ".", name)
    name = name.strip(".")
    name = name or "a"
    name = name[:15].rstrip(".")  # The cut can leave a dot at the end.
    return name.ljust(3, name[-1])
