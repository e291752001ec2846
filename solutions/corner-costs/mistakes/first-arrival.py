# verdict: WA
# en: stopping BFS at the first arrival, which has the fewest pipes but not always the least cost
# ko: BFS가 처음 도착했을 때 끝내는 풀이. 관은 가장 적지만 비용이 최소라는 보장은 없습니다
from collections import deque


def solution(board):
    n = len(board)
    best = {}
    queue = deque([(0, 0, None, 0)])
    while queue:
        row, col, facing, cost = queue.popleft()
        if row == col == n - 1:
            return cost
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + step[0], col + step[1]
            total = cost + (100 if facing in (None, step) else 600)
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                if total < best.get((r, c, step), float("inf")):
                    best[r, c, step] = total
                    queue.append((r, c, step, total))
