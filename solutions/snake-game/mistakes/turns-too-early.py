# verdict: WA
# en: turning before the move of second X instead of after it
# ko: X초의 이동이 끝난 뒤가 아니라 이동하기 전에 방향을 바꾸는 풀이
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
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
    r, c = r + dr, c + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if (r, c) in leaves:
        leaves.remove((r, c))
    else:
        body.popleft()
print(time)
