"""Each hour, flood from a corner and count how many sides of each ice cell the flood touches.

Time: O(N * M * (N + M)): fewer than N + M hours, O(N * M) each. Memory: O(N * M).
"""

from __future__ import annotations

from collections import deque

WATER, ICE = 0, 1


def melting_cells(pond: list[list[int]]) -> list[tuple[int, int]]:
    rows, cols = len(pond), len(pond[0])
    seen = [[False] * cols for _ in range(rows)]
    warm_sides = [[0] * cols for _ in range(rows)]
    melting = []
    # The rim has no ice, so one corner reaches all the warm water.
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            if pond[r][c] == ICE:
                warm_sides[r][c] += 1
                if warm_sides[r][c] == 2:
                    melting.append((r, c))
            elif not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c))
    return melting


def main() -> None:
    rows, _ = map(int, input().split())
    pond = [list(map(int, input().split())) for _ in range(rows)]
    hours = 0
    while any(ICE in line for line in pond):
        for row, col in melting_cells(pond):
            pond[row][col] = WATER
        hours += 1
    print(hours)


main()
