# verdict: WA
# en: leaving person 1 unmarked, so that the search comes back and counts them too
# ko: 1번을 방문 처리하지 않아서 탐색이 되돌아와 1번까지 세는 풀이
from __future__ import annotations

from collections import deque

people = int(input())
contacts: list[list[int]] = [[] for _ in range(people + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    contacts[a].append(b)
    contacts[b].append(a)

sick = set()
queue = deque([1])
while queue:
    for other in contacts[queue.popleft()]:
        if other not in sick:
            sick.add(other)
            queue.append(other)
print(len(sick))
