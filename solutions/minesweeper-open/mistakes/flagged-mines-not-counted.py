# verdict: WA
# en: counting only `*`; a mine under a flag (`F`) is still a mine
# ko: `*`만 세는 풀이 (깃발이 꽂힌 지뢰 `F`도 지뢰입니다)
from __future__ import annotations

from collections import deque

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
shown = [["F" if cell in "fF" else "#" for cell in line] for line in board]


def neighbours(row: int, col: int) -> list[tuple[int, int]]:
    return [
        (row + down, col + right)
        for down, right in AROUND
        if 0 <= row + down < rows and 0 <= col + right < cols
    ]


def open_from(row: int, col: int) -> None:
    shown[row][col] = "?"
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        around = neighbours(row, col)
        mines = sum(board[r][c] == "*" for r, c in around)
        shown[row][col] = str(mines)
        if mines == 0:
            for r, c in around:
                if shown[r][c] == "#":
                    shown[r][c] = "?"
                    queue.append((r, c))


for _ in range(int(input())):
    row, col = map(int, input().split())
    if board[row][col] == "*":
        shown[row][col] = "X"
        break
    if shown[row][col] == "#":
        open_from(row, col)

for line in shown:
    print("".join(line))
