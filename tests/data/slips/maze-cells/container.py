from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
cells = {(0, 0): 1}
queue = deque([(0, 0)])
while queue:
    r, c = queue.pop()  # HERE
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "1" and (nr, nc) not in cells:
            cells[nr, nc] = cells[r, c] + 1
            queue.append((nr, nc))
print(cells[rows - 1, cols - 1])
