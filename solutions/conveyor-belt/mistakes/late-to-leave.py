# verdict: WA
# en: not taking off a toy that the belt has carried to the exit, so that it blocks the toy behind
# ko: 벨트에 실려 출구에 닿은 장난감을 바로 내리지 않아서 뒤의 장난감을 가로막는 풀이
from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
toys = deque([False] * n)

rounds = 0
while True:
    rounds += 1
    belt.rotate(1)
    toys.rotate(1)
    for i in range(n - 2, -1, -1):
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
