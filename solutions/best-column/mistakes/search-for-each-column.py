# verdict: TLE
# en: searching the bunches afresh for every column, so that a wide bunch is searched up to 500 times
# ko: 열마다 묶음을 새로 탐색해서, 넓은 묶음을 최대 500번 탐색하는 풀이
from collections import deque


def solution(land):
    n, m = len(land), len(land[0])
    best = 0
    for column in range(m):
        seen = {(row, column) for row in range(n) if land[row][column]}
        queue = deque(seen)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < n and 0 <= c < m and land[r][c] and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c))
        best = max(best, len(seen))
    return best
