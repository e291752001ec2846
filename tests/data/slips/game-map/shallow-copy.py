from collections import deque


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    cells = [[-1] * cols] * rows  # HERE
    cells[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and maps[nr][nc] and cells[nr][nc] < 0:
                cells[nr][nc] = cells[r][c] + 1
                queue.append((nr, nc))
    return cells[-1][-1]
