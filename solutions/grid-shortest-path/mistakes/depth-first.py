# verdict: WA
# en: taking cells from a stack (DFS); the first route that it finds need not be the shortest
# ko: 칸을 스택에서 꺼내는(DFS) 풀이 (처음 찾은 경로가 최단 경로라는 보장이 없습니다)
from __future__ import annotations

from collections import deque

UNSEEN = -1


def fewest_moves(grid: list[str], rows: int, cols: int) -> int:
    row, col = divmod("".join(grid).index("S"), cols)
    distance = [[UNSEEN] * cols for _ in range(rows)]
    distance[row][col] = 0
    stack = deque([(row, col)])
    while stack:
        row, col = stack.pop()
        moves = distance[row][col]
        if grid[row][col] == "G":
            return moves
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if r < 0 or r >= rows or c < 0 or c >= cols:
                continue
            if distance[r][c] == UNSEEN and grid[r][c] != "#":
                distance[r][c] = moves + 1
                stack.append((r, c))
    return -1


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(fewest_moves(grid, rows, cols))


main()
