# verdict: WA
# en: stepping between any two bank points that are 1 apart, which jumps across narrow pits and gaps
# ko: 거리가 1인 물가의 점이면 무조건 이동해서, 폭이 1인 구덩이나 틈을 건너뛰는 풀이
from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[0] * 52 for _ in range(52)]
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                if x1 < x < x2 and y1 < y < y2:
                    board[x][y] = 2
                elif board[x][y] == 0:
                    board[x][y] = 1
    distance = {(characterX, characterY): 0}
    queue = deque(distance)
    while queue:
        x, y = queue.popleft()
        for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if board[a][b] == 1 and (a, b) not in distance:
                distance[a, b] = distance[x, y] + 1
                queue.append((a, b))
    return distance[itemX, itemY]
