# verdict: WA
# en: not removing an eaten leaf, so that the caterpillar grows there again
# ko: 먹은 잎을 지우지 않아서 같은 칸에서 또 길어지는 풀이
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
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if (r, c) not in leaves:
        body.popleft()
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
print(time)
