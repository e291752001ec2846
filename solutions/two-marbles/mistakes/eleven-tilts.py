# verdict: WA
# en: tilting once more after ten tilts, so that it prints 11 instead of -1
# ko: 열 번 기울인 상태에서 한 번 더 기울여서 -1 대신 11을 출력하는 풀이
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
where = {board[r][c]: (r, c) for r in range(n) for c in range(m)}
hole = where["O"]


def roll(r, c, dr, dc):
    distance = 0
    while board[r + dr][c + dc] != "#" and board[r][c] != "O":
        r, c, distance = r + dr, c + dc, distance + 1
    return (r, c), distance


def search():
    seen = {(where["R"], where["B"])}
    queue = deque([(where["R"], where["B"], 0)])
    while queue:
        old_red, old_blue, tilts = queue.popleft()
        if tilts > 10:
            break
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            red, red_distance = roll(*old_red, dr, dc)
            blue, blue_distance = roll(*old_blue, dr, dc)
            if blue == hole:
                continue
            if red == hole:
                return tilts + 1
            if red == blue:
                if red_distance > blue_distance:
                    red = (red[0] - dr, red[1] - dc)
                else:
                    blue = (blue[0] - dr, blue[1] - dc)
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append((red, blue, tilts + 1))
    return -1


print(search())
