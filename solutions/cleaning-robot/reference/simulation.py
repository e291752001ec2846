"""Follow the robot's rules literally, one turn or one step at a time.

It backs up less than N + M cells between two new cells. Time: O(N * M * (N + M)) at most.
"""

from __future__ import annotations

DULL, WALL, POLISHED = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # North, east, south, west, as in the input.


def main() -> None:
    rows, _ = map(int, input().split())
    row, col, facing = map(int, input().split())
    hall = [list(map(int, input().split())) for _ in range(rows)]

    polished = 0
    while True:
        if hall[row][col] == DULL:
            hall[row][col] = POLISHED
            polished += 1
        if any(hall[row + dr][col + dc] == DULL for dr, dc in STEPS):
            facing = (facing + 3) % 4  # Three right turns make one left turn.
            dr, dc = STEPS[facing]
            if hall[row + dr][col + dc] == DULL:
                row, col = row + dr, col + dc
        else:
            dr, dc = STEPS[facing]
            if hall[row - dr][col - dc] == WALL:
                break
            row, col = row - dr, col - dc
    print(polished)


main()
