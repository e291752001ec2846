# verdict: WA
# en: searching on from cells at distance 2, so that a seedling at distance 3 counts as too close
# ko: 거리가 2인 칸에서도 탐색을 이어 가서, 거리가 3인 모종까지 가깝다고 판정하는 풀이
from collections import deque


def is_crowded(bed, start):
    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        row, col, distance = queue.popleft()
        if distance > 2:
            continue
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < 5 and 0 <= c < 5 and (r, c) not in seen and bed[r][c] != "X":
                if bed[r][c] == "P":
                    return True
                seen.add((r, c))
                queue.append((r, c, distance + 1))
    return False


def solution(places):
    answer = []
    for bed in places:
        seedlings = [(r, c) for r in range(5) for c in range(5) if bed[r][c] == "P"]
        answer.append(0 if any(is_crowded(bed, start) for start in seedlings) else 1)
    return answer
