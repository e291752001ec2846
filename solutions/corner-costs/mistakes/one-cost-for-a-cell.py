# verdict: WA
# en: keeping one best cost for each cell, which drops a dearer arrival that faces the right way
# ko: 칸마다 최소 비용 하나만 저장해서, 조금 비싸도 방향이 유리한 배관을 버리는 풀이
from collections import deque


def solution(board):
    n = len(board)
    best = [[float("inf")] * n for _ in range(n)]
    best[0][0] = 0
    queue = deque([(0, 0, None, 0)])
    while queue:
        row, col, facing, cost = queue.popleft()
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + step[0], col + step[1]
            total = cost + (100 if facing in (None, step) else 600)
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0 and total <= best[r][c]:
                best[r][c] = total
                queue.append((r, c, step, total))
    return best[-1][-1]
