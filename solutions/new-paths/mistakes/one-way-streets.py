# verdict: WA
# en: counting a street again when it is driven in the other direction
# ko: 같은 도로를 반대 방향으로 지나면 새 도로로 세는 풀이
MOVES = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    seen = set()
    x, y = 0, 0
    for command in dirs:
        dx, dy = MOVES[command]
        nx, ny = x + dx, y + dy
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            seen.add((x, y, nx, ny))
            x, y = nx, ny
    return len(seen)
