"""Give each entry an unused member who fits it, and collect the groups in a set.

Time: O(N! * N * L) for N members with names of up to L characters. Memory: O(N * 2^N).
"""

from __future__ import annotations


def fits(name: str, entry: str) -> bool:
    return len(name) == len(entry) and all(
        shown in ("*", actual) for actual, shown in zip(name, entry)
    )


def solution(user_id: list[str], banned_id: list[str]) -> int:
    candidates = [
        [name for name in user_id if fits(name, entry)] for entry in banned_id
    ]
    # A frozenset has no order, so a group that is reached in many ways is kept once.
    groups: set[frozenset[str]] = set()

    def assign(index: int, chosen: frozenset[str]) -> None:
        if index == len(banned_id):
            groups.add(chosen)
            return
        for name in candidates[index]:
            if name not in chosen:
                assign(index + 1, chosen | {name})

    assign(0, frozenset())
    return len(groups)
