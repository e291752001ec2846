# A comment marks the line of each search that takes an item.
from collections import deque

R, C = map(int, input().split())
board = [input() for _ in range(R)]
start = next((r, c) for r in range(R) for c in range(C) if board[r][c] == "S")


def fresh(r, c):
    is_free = 0 <= r < R and 0 <= c < C and board[r][c] != "#" and (r, c) not in seen
    return is_free and not seen.add((r, c))


def around(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def go(r, c):  # DFS
    if board[r][c] == "G":
        return True
    return any(fresh(y, x) and go(y, x) for y, x in around(r, c))


seen = {start}
go(*start)
seen = {start}
queue = deque([(*start, 0)])
while queue:
    r, c, moves = queue.popleft()  # BFS
    if board[r][c] == "G":
        print(moves)
        break
    for y, x in around(r, c):
        if fresh(y, x):
            queue.append((y, x, moves + 1))
