# verdict: WA
# en: taking states from a stack (DFS), which finds a list of actions but not the shortest
# ko: 상태를 스택에서 꺼내서(DFS) 방법은 찾지만 가장 짧지는 않은 풀이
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
    parent = {START: (START, "")}
    stack = deque([START])
    while stack:
        state = stack.pop()
        if is_goal(state):
            return actions_to(state, parent)
        for action, following in successors(state):
            if following not in parent:
                parent[following] = (state, action)
                stack.append(following)
    return None


plan = search()
if plan is None:
    print(-1)
else:
    print(len(plan), *plan, sep="\n")
