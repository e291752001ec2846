# verdict: WA
# en: starting as if facing right, which charges an elbow for a first step downwards
# ko: 오른쪽을 향한 상태로만 시작해서, 처음에 아래로 갈 때도 이음쇠값을 내는 풀이
from heapq import heappop, heappush


def solution(board):
    n = len(board)
    heap = [(0, 0, 0, (0, 1))]
    settled = set()
    while heap:
        cost, row, col, facing = heappop(heap)
        if row == col == n - 1:
            return cost
        if (row, col, facing) in settled:
            continue
        settled.add((row, col, facing))
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + step[0], col + step[1]
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                heappush(heap, (cost + (100 if step == facing else 600), r, c, step))
