# verdict: TLE
# en: waiting for exactly K worn-out plates, though one round can jump past K
# ko: 다 닳은 발판의 수가 K를 건너뛸 수도 있는데, 정확히 K개가 되기만 기다리는 풀이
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
    for i in range(n - 2, -1, -1):
        if toys[i] and not toys[i + 1] and belt[i + 1] > 0:
            toys[i], toys[i + 1] = False, True
            belt[i + 1] -= 1
    toys[n - 1] = False
    if belt[0] > 0:
        toys[0] = True
        belt[0] -= 1
    if belt.count(0) == k:
        break
print(rounds)
