# verdict: WA
# en: walking along every side of every pit, even where it lies inside another pit
# ko: 다른 구덩이 안에 들어간 부분까지, 구덩이의 모든 변을 길로 보는 풀이
from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    path = set()
    for pit in rectangle:
        x1, y1, x2, y2 = (2 * value for value in pit)
        for x in range(x1, x2 + 1):
            path |= {(x, y1), (x, y2)}
        for y in range(y1, y2 + 1):
            path |= {(x1, y), (x2, y)}
    distance = {(2 * characterX, 2 * characterY): 0}
    queue = deque(distance)
    while queue:
        x, y = queue.popleft()
        for point in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if point in path and point not in distance:
                distance[point] = distance[x, y] + 1
                queue.append(point)
    return distance[2 * itemX, 2 * itemY] // 2
