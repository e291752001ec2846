# verdict: WA
# en: moving the plough even when the command would take it out of the town
# ko: 마을을 벗어나는 명령에서도 제설차의 위치를 옮기는 풀이
MOVES = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    seen = set()
    x, y = 0, 0
    for command in dirs:
        dx, dy = MOVES[command]
        nx, ny = x + dx, y + dy
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            seen.add((x + nx, y + ny))
        x, y = nx, ny
    return len(seen)
