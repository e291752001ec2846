# verdict: WA
# en: printing 0 instead of -1 for a plant that was never reached
# ko: 닿지 못한 화분에 대해 -1이 아니라 0을 출력하는 풀이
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
while queue:
    plant = queue.popleft()
    for other in relatives[plant]:
        if other not in distance:
            distance[other] = distance[plant] + 1
            queue.append(other)
print(distance.get(b, 0))
