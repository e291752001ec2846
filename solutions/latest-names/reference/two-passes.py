"""First find the last nickname of each ID, and only then write the lines.

Time and memory O(N) for N records.
"""

from __future__ import annotations

ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record: list[str]) -> list[str]:
    events = [line.split() for line in record]

    last_nickname = {}
    for words in events:
        # Enter sets a nickname too, and a later one replaces an earlier one.
        if words[0] != "Leave":
            _action, player, nickname = words
            last_nickname[player] = nickname

    board = []
    for words in events:
        action, player = words[:2]
        if action != "Change":
            board.append(last_nickname[player] + ENDINGS[action])
    return board
