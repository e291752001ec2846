"""BFS from S with a table of distances, which also serves as the visited marks.

Time and memory O(R * C).
"""

from __future__ import annotations

from collections import deque

UNSEEN = -1


def fewest_moves(grid: list[str], rows: int, cols: int) -> int:
    row, col = divmod("".join(grid).index("S"), cols)
    distance = [[UNSEEN] * cols for _ in range(rows)]
    distance[row][col] = 0
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        moves = distance[row][col]
        if grid[row][col] == "G":
            return moves
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if r < 0 or r >= rows or c < 0 or c >= cols:
                continue
            if distance[r][c] == UNSEEN and grid[r][c] != "#":
                # Mark on the way in, so that no cell is queued twice.
                distance[r][c] = moves + 1
                queue.append((r, c))
    return -1


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(fewest_moves(grid, rows, cols))


main()
