# verdict: WA
# en: winning as soon as the red marble drops, even if the blue one follows it in the same tilt
# ko: 같은 기울이기에서 파란 구슬이 뒤따라 빠지는데도 빨간 구슬이 빠지자마자 성공으로 처리하는 풀이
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
        if tilts >= 10:
            break
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            red, red_distance = roll(*old_red, dr, dc)
            blue, blue_distance = roll(*old_blue, dr, dc)
            if red == hole:
                return tilts + 1
            if blue == hole:
                continue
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
