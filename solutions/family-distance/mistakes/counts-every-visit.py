# verdict: WA
# en: one counter that grows for every plant visited; a distance is its predecessor's plus 1
# ko: 방문할 때마다 커지는 변수 하나로 거리를 세는 풀이 (거리는 직전 화분의 거리 + 1입니다)
from __future__ import annotations

from collections import deque

plants = int(input())
a, b = map(int, input().split())
relatives: list[list[int]] = [[] for _ in range(plants + 1)]
for _ in range(int(input())):
    parent, child = map(int, input().split())
    relatives[parent].append(child)
    relatives[child].append(parent)

distance = {a: 0}
queue = deque([a])
steps = 0
while queue:
    plant = queue.popleft()
    steps += 1
    for other in relatives[plant]:
        if other not in distance:
            distance[other] = steps
            queue.append(other)
print(distance.get(b, -1))
