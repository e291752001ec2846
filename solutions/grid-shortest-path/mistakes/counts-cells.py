# verdict: WA
# en: counting the cells of the route instead of its moves; the distance of S is 0
# ko: 이동 횟수 대신 지나간 칸의 수를 세는 풀이 (S의 거리는 0입니다)
from __future__ import annotations

from collections import deque

UNSEEN = -1


def fewest_moves(grid: list[str], rows: int, cols: int) -> int:
    row, col = divmod("".join(grid).index("S"), cols)
    distance = [[UNSEEN] * cols for _ in range(rows)]
    distance[row][col] = 1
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
                distance[r][c] = moves + 1
                queue.append((r, c))
    return -1


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(fewest_moves(grid, rows, cols))


main()
