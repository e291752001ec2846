"""Follow the commands, and keep the cleared streets in a set, each under a single name.

Time and memory: O(N) for N commands.
"""

from __future__ import annotations

BORDER = 5
MOVES = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs: str) -> int:
    cleared = set()
    x, y = 0, 0
    for command in dirs:
        dx, dy = MOVES[command]
        next_x, next_y = x + dx, y + dy
        if abs(next_x) > BORDER or abs(next_y) > BORDER:
            continue
        # A frozenset has no order, so both directions give the same street.
        cleared.add(frozenset([(x, y), (next_x, next_y)]))
        x, y = next_x, next_y
    return len(cleared)
