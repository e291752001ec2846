# verdict: WA
# en: searching only to the right and downwards, which misses a seedling to the lower left
# ko: 오른쪽과 아래쪽으로만 탐색해서, 왼쪽 아래 대각선에 있는 모종을 놓치는 풀이
def finds_seedling(bed, row, col, steps):
    for r, c in ((row, col + 1), (row + 1, col)):
        if r < 5 and c < 5:
            if bed[r][c] == "P":
                return True
            if bed[r][c] == "O" and steps > 1 and finds_seedling(bed, r, c, steps - 1):
                return True
    return False


def solution(places):
    answer = []
    for bed in places:
        seedlings = [(r, c) for r in range(5) for c in range(5) if bed[r][c] == "P"]
        answer.append(0 if any(finds_seedling(bed, r, c, 2) for r, c in seedlings) else 1)
    return answer
