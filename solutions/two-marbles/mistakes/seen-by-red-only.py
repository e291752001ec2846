# verdict: WA
# en: marking only the position of the red marble as seen, though the blue one is part of the state
# ko: 파란 구슬의 위치도 상태의 일부인데 빨간 구슬의 위치만으로 방문 표시를 하는 풀이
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
    seen = {where["R"]}
    queue = deque([(where["R"], where["B"], 0)])
    while queue:
        old_red, old_blue, tilts = queue.popleft()
        if tilts >= 10:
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
            if red not in seen:
                seen.add(red)
                queue.append((red, blue, tilts + 1))
    return -1


print(search())
