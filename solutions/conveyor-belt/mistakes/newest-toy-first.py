# verdict: WA
# en: moving the toys from the entrance onwards, so that one toy walks many plates in a round
# ko: 입구 쪽 장난감부터 움직여서, 장난감 하나가 한 라운드에 여러 칸을 걷는 풀이
from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
toys = deque([False] * n)

rounds = 0
while True:
    rounds += 1
    belt.rotate(1)
    toys.rotate(1)
    toys[n - 1] = False
    for i in range(n - 1):
        if toys[i] and not toys[i + 1] and belt[i + 1] > 0:
            toys[i], toys[i + 1] = False, True
            belt[i + 1] -= 1
    toys[n - 1] = False
    if belt[0] > 0:
        toys[0] = True
        belt[0] -= 1
    if belt.count(0) >= k:
        break
print(rounds)
