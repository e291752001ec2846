# verdict: RE
# en: leaving no room on the doubled map to look one step past the coordinate 100
# ko: 2배로 늘린 지도에 여유 칸을 두지 않아, 좌표 100의 바깥쪽을 볼 때 범위를 벗어나는 풀이
from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[0] * 101 for _ in range(101)]
    for pit in rectangle:
        x1, y1, x2, y2 = (2 * value for value in pit)
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                if x1 < x < x2 and y1 < y < y2:
                    board[x][y] = 2
                elif board[x][y] == 0:
                    board[x][y] = 1
    distance = {(2 * characterX, 2 * characterY): 0}
    queue = deque(distance)
    while queue:
        x, y = queue.popleft()
        for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if board[a][b] == 1 and (a, b) not in distance:
                distance[a, b] = distance[x, y] + 1
                queue.append((a, b))
    return distance[2 * itemX, 2 * itemY] // 2
