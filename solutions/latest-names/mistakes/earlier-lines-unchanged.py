# verdict: WA
# en: writing each line with the nickname of the moment and never updating it
# ko: 각 줄을 그 당시의 닉네임으로 적고 나중에 고치지 않는 풀이
def solution(record):
    endings = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    nickname = {}
    board = []
    for line in record:
        action, player, *name = line.split()
        if action != "Leave":
            nickname[player] = name[0]
        if action != "Change":
            board.append(nickname[player] + endings[action])
    return board
