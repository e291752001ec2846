# verdict: WA
# en: spreading to four neighbours instead of eight; a 0 opens its diagonal neighbours too
# ko: 8방향이 아니라 4방향으로만 퍼지는 풀이 (0인 칸은 대각선 칸도 엽니다)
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
        mines = sum(board[r][c] in "*F" for r, c in around)
        shown[row][col] = str(mines)
        if mines == 0:
            for r, c in around:
                if (r == row or c == col) and shown[r][c] == "#":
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
