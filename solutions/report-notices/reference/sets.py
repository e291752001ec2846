"""Keep, for each resident, the set of those who complained about them.

Time and memory O(N + R) for N residents and R complaints.
"""

from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    complainers_about: dict[str, set[str]] = {name: set() for name in id_list}
    for complaint in report:
        complainer, accused = complaint.split()
        # A set ignores a repeated complaint.
        complainers_about[accused].add(complainer)

    notices = {name: 0 for name in id_list}
    for complainers in complainers_about.values():
        if len(complainers) >= k:
            for complainer in complainers:
                notices[complainer] += 1
    return [notices[name] for name in id_list]
