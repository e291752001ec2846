"""Breadth-first search backwards from the goal, undoing one move at a time.

Each position remembers the next one on its way to the goal, so the route comes out in
order and needs no reversing. Time and memory: O(LAST).
"""

from __future__ import annotations

from collections import deque

LAST = 100_000


def fastest_route(start: int, goal: int) -> list[int]:
    onward = {goal: goal}
    queue = deque([goal])
    while start not in onward:
        position = queue.popleft()
        earlier = [position - 1, position + 1]
        if position % 2 == 0:
            earlier.append(position // 2)
        for before in earlier:
            if 0 <= before <= LAST and before not in onward:
                onward[before] = position
                queue.append(before)

    route = [start]
    while route[-1] != goal:
        route.append(onward[route[-1]])
    return route


def main() -> None:
    route = fastest_route(*map(int, input().split()))
    print(len(route) - 1)
    print(*route)


main()
