# verdict: RE
# en: deleting a player's nickname at Leave, although the player's lines still need it
# ko: 알림판의 줄에 여전히 필요한 닉네임을 Leave에서 지워 버리는 풀이
def solution(record):
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    nickname = {}
    board = []
    for line in record:
        action, player, *name = line.split()
        if action == "Leave":
            del nickname[player]
        else:
            nickname[player] = name[0]
        if action != "Change":
            board.append((player, endings[action]))
    return [nickname[player] + ending for player, ending in board]
