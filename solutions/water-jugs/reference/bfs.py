"""BFS over states: a start, a goal test, successors, a parent map, the actions.

Only START, is_goal and successors know about jugs. Time and memory O(A + B).
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from typing import Tuple

State = Tuple[int, int]
START = (0, 0)

full_a, full_b, target = map(int, input().split())


def is_goal(state: State) -> bool:
    return target in state


def successors(state: State) -> Iterator[tuple[str, State]]:
    a, b = state
    total = a + b
    yield "pour B A", (min(total, full_a), max(0, total - full_a))
    yield "pour A B", (max(0, total - full_b), min(total, full_b))
    yield "empty B", (a, 0)
    yield "empty A", (0, b)
    yield "fill B", (a, full_b)
    yield "fill A", (full_a, b)


def actions_to(state: State, parent: dict[State, tuple[State, str]]) -> list[str]:
    actions = []
    while state != START:
        state, action = parent[state]
        actions.append(action)
    return actions[::-1]


def search() -> list[str] | None:
    # The parent map is also the visited set, so the start needs an entry.
    parent = {START: (START, "")}
    queue = deque([START])
    while queue:
        state = queue.popleft()
        if is_goal(state):
            return actions_to(state, parent)
        for action, following in successors(state):
            if following not in parent:
                parent[following] = (state, action)
                queue.append(following)
    return None


plan = search()
if plan is None:
    print(-1)
else:
    print(len(plan), *plan, sep="\n")
