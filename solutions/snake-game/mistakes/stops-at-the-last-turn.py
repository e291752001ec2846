# verdict: WA
# en: stopping when the turns run out, though the caterpillar crawls on until it hits something
# ko: 애벌레는 부딪힐 때까지 계속 기어가는데, 마지막 방향 전환에서 멈추는 풀이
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
while time < max(turns):
    time += 1
    r, c = r + dr, c + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if (r, c) in leaves:
        leaves.remove((r, c))
    else:
        body.popleft()
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
print(time)
