# verdict: WA
# en: a bounds test of `<= 0`, which shuts out row 0 and column 0
# ko: 범위 검사를 `<= 0`으로 해서 0번 행과 0번 열에 들어가지 못하는 풀이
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
            if r <= 0 or r >= rows or c <= 0 or c >= cols:
                continue
            if distance[r][c] == UNSEEN and grid[r][c] != "#":
                distance[r][c] = moves + 1
                queue.append((r, c))
    return -1


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(fewest_moves(grid, rows, cols))


main()
