# verdict: WA
# en: going only from parent to cutting; a route may have to go up first
# ko: 모체에서 아래로만 내려가는 풀이 (먼저 위로 올라가야 할 수도 있습니다)
from __future__ import annotations

from collections import deque

plants = int(input())
a, b = map(int, input().split())
relatives: list[list[int]] = [[] for _ in range(plants + 1)]
for _ in range(int(input())):
    parent, child = map(int, input().split())
    relatives[parent].append(child)

distance = {a: 0}
queue = deque([a])
while queue:
    plant = queue.popleft()
    for other in relatives[plant]:
        if other not in distance:
            distance[other] = distance[plant] + 1
            queue.append(other)
print(distance.get(b, -1))
