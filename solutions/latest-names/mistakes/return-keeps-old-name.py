# verdict: WA
# en: keeping the old nickname when a player comes in again under a new one
# ko: 새 닉네임으로 다시 들어온 플레이어의 예전 닉네임을 그대로 두는 풀이
def solution(record):
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    nickname = {}
    board = []
    for line in record:
        action, player, *name = line.split()
        if action == "Change" or player not in nickname:
            nickname[player] = name[0]
        if action != "Change":
            board.append((player, endings[action]))
    return [nickname[player] + ending for player, ending in board]
