# verdict: TLE
# en: going through the whole board each time a player takes a nickname
# ko: 닉네임이 정해질 때마다 알림판 전체를 훑으며 고치는 풀이
def solution(record):
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    nickname = {}
    board = []
    for line in record:
        action, player, *name = line.split()
        if action != "Leave":
            nickname[player] = name[0]
            for entry in board:
                if entry[0] == player:
                    entry[1] = name[0]
        if action != "Change":
            board.append([player, nickname[player], endings[action]])
    return [name + ending for _, name, ending in board]
