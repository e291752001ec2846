# verdict: RE
# en: recursing once for each cell, which passes the default recursion limit on a big empty board
# ko: 칸마다 재귀 호출을 해서 넓은 빈 판에서 기본 재귀 한도를 넘는 풀이
from __future__ import annotations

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
    around = neighbours(row, col)
    mines = sum(board[r][c] in "*F" for r, c in around)
    shown[row][col] = str(mines)
    if mines == 0:
        for r, c in around:
            if shown[r][c] == "#":
                open_from(r, c)


for _ in range(int(input())):
    row, col = map(int, input().split())
    if board[row][col] == "*":
        shown[row][col] = "X"
        break
    if shown[row][col] == "#":
        open_from(row, col)

for line in shown:
    print("".join(line))
