"""BFS from person 1; everyone else who is reached catches the cold.

Time and memory O(N + M).
"""

from __future__ import annotations

from collections import deque

people = int(input())
contacts: list[list[int]] = [[] for _ in range(people + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    contacts[a].append(b)
    contacts[b].append(a)

sick = {1}
queue = deque([1])
while queue:
    for other in contacts[queue.popleft()]:
        if other not in sick:
            # Mark on the way in, so that nobody is queued twice.
            sick.add(other)
            queue.append(other)
print(len(sick) - 1)
