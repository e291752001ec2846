# verdict: WA
# en: pulling in the tail before testing the head, so that the head can take the cell of the tail
# ko: 머리의 충돌을 확인하기 전에 꼬리를 당겨서, 꼬리가 있던 칸에 머리가 들어가는 풀이
from collections import deque

n = int(input())
leaves = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = letter

r, c, dr, dc = 1, 1, 0, 1
body = deque([(r, c)])
time = 0
while True:
    time += 1
    r, c = r + dr, c + dc
    if (r, c) in leaves:
        leaves.remove((r, c))
    else:
        body.popleft()
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
print(time)
