# verdict: WA
# en: passing the cold only from the first of a pair to the second; it goes both ways
# ko: 짝의 앞사람에게서 뒷사람에게만 옮기는 풀이 (양쪽으로 옮습니다)
from __future__ import annotations

from collections import deque

people = int(input())
contacts: list[list[int]] = [[] for _ in range(people + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    contacts[a].append(b)

sick = {1}
queue = deque([1])
while queue:
    for other in contacts[queue.popleft()]:
        if other not in sick:
            sick.add(other)
            queue.append(other)
print(len(sick) - 1)
