"""List the cells that each camera sees in each of its four turns, then try every combination.

Time: O(4^K * N * M) for K cameras. Memory: O(K * N * M).
"""

from __future__ import annotations

EMPTY, PILLAR = 0, 6
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Clockwise, so adding 1 is a quarter turn.
LENSES = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def view(park: list[list[int]], row: int, col: int, turn: int) -> set[int]:
    """The cells that this camera sees, numbered row by row."""
    rows, cols = len(park), len(park[0])
    seen = set()
    for lens in LENSES[park[row][col]]:
        dr, dc = STEPS[(lens + turn) % 4]
        r, c = row + dr, col + dc
        while 0 <= r < rows and 0 <= c < cols and park[r][c] != PILLAR:
            seen.add(r * cols + c)
            r, c = r + dr, c + dc
    return seen


def fewest_blind(blind: set[int], cameras: list[list[set[int]]]) -> int:
    if not cameras:
        return len(blind)
    # The difference is a new set, so there is nothing to undo.
    return min(fewest_blind(blind - seen, cameras[1:]) for seen in cameras[0])


def main() -> None:
    rows, cols = map(int, input().split())
    park = [list(map(int, input().split())) for _ in range(rows)]
    empty = set()
    cameras = []
    for row in range(rows):
        for col in range(cols):
            if park[row][col] == EMPTY:
                empty.add(row * cols + col)
            elif park[row][col] != PILLAR:
                cameras.append([view(park, row, col, turn) for turn in range(4)])
    print(fewest_blind(empty, cameras))


main()
