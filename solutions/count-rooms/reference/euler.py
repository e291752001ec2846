"""A connected drawing with V points and E edges closes E - V + 1 regions.

Each stitch is made as two steps, so that crossing diagonals share a point.
Time and memory: O(N) for N stitches.
"""

from __future__ import annotations

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def solution(arrows: list[int]) -> int:
    needle = (0, 0)
    points = {needle}
    edges = set()
    for arrow in arrows:
        dx, dy = STEPS[arrow]
        for _ in range(2):
            following = (needle[0] + dx, needle[1] + dy)
            points.add(following)
            # The smaller end comes first, so that both directions give the same edge.
            edges.add((min(needle, following), max(needle, following)))
            needle = following
    return len(edges) - len(points) + 1
