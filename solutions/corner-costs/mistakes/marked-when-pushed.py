# verdict: WA
# en: marking a state as visited when it enters the heap, so that a cheaper way to it is ignored
# ko: 힙에 넣을 때 방문 처리를 해서, 같은 상태에 더 싸게 닿는 방법을 무시하는 풀이
from heapq import heappop, heappush


def solution(board):
    n = len(board)
    heap = [(0, 0, 0, (0, 1)), (0, 0, 0, (1, 0))]
    seen = set()
    while heap:
        cost, row, col, facing = heappop(heap)
        if row == col == n - 1:
            return cost
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = row + step[0], col + step[1]
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0 and (r, c, step) not in seen:
                seen.add((r, c, step))
                heappush(heap, (cost + (100 if step == facing else 600), r, c, step))
