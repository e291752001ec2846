"""Turn every date into a count of days, so that dates add and compare as plain numbers.

Time and memory: O(T + N) for T kinds and N jars.
"""

from __future__ import annotations

DAYS_IN_MONTH = 28


def day_number(date: str) -> int:
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * DAYS_IN_MONTH + day


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    days_kept = {}
    for term in terms:
        kind, months = term.split()
        days_kept[kind] = int(months) * DAYS_IN_MONTH

    now = day_number(today)
    expired = []
    for number, jar in enumerate(privacies, start=1):
        sealed, kind = jar.split()
        # The sum is the first day on which the jar is no longer good.
        if day_number(sealed) + days_kept[kind] <= now:
            expired.append(number)
    return expired
