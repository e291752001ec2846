# verdict: TLE
# en: recursion without a memo, which walks every path; their number doubles with each row
# ko: 메모 없이 재귀로 모든 경로를 따라가는 풀이. 경로의 수는 한 줄마다 두 배가 됩니다
def solution(triangle):
    def best(r, c):
        if r == len(triangle):
            return 0
        return triangle[r][c] + max(best(r + 1, c), best(r + 1, c + 1))

    return best(0, 0)
