"""Replay the log to add up each boat's minutes, and only then work out the bills.

Time: O(N log N) for N records, to sort the boats. Memory: O(N).
"""

from __future__ import annotations

from collections import defaultdict

LAST_MINUTE = 23 * 60 + 59


def bill(minutes: int, fees: list[int]) -> int:
    base_time, base_fee, unit_time, unit_fee = fees
    extra = max(0, minutes - base_time)
    units = (extra + unit_time - 1) // unit_time  # Division that rounds up.
    return base_fee + units * unit_fee


def solution(fees: list[int], records: list[str]) -> list[int]:
    inside_since: dict[str, int] = {}
    total: dict[str, int] = defaultdict(int)
    for record in records:
        time, boat, way = record.split()
        hour, minute = map(int, time.split(":"))
        now = hour * 60 + minute
        if way == "IN":
            inside_since[boat] = now
        else:
            total[boat] += now - inside_since.pop(boat)
    for boat, since in inside_since.items():
        total[boat] += LAST_MINUTE - since

    # All numbers have four digits, so they sort as text just as they do as numbers.
    return [bill(total[boat], fees) for boat in sorted(total)]
