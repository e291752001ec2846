# verdict: WA
# en: counting new crossings instead of new streets
# ko: 새 도로가 아니라 새 교차로의 수를 세는 풀이
MOVES = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    seen = {(0, 0)}
    x, y = 0, 0
    for command in dirs:
        dx, dy = MOVES[command]
        nx, ny = x + dx, y + dy
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            seen.add((nx, ny))
            x, y = nx, ny
    return len(seen) - 1
