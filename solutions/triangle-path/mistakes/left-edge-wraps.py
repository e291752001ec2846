# verdict: WA
# en: reading index -1 at the left edge, which in Python is the right end of the row above
# ko: 왼쪽 끝에서 인덱스 -1을 읽는 풀이. 파이썬에서는 윗줄의 오른쪽 끝 값이 나옵니다
def solution(triangle):
    for r in range(1, len(triangle)):
        for c in range(r + 1):
            if c == r:
                triangle[r][c] += triangle[r - 1][c - 1]
            else:
                triangle[r][c] += max(triangle[r - 1][c - 1], triangle[r - 1][c])
    return max(triangle[-1])
