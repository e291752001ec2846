# verdict: RE
# en: searching a bunch by recursion, which passes Python's limit of 1,000 calls on a large bunch
# ko: 묶음을 재귀로 탐색해서, 큰 묶음에서 파이썬의 재귀 한도 1,000을 넘는 풀이
def solution(land):
    n, m = len(land), len(land[0])

    def burst(r, c, columns):
        if not (0 <= r < n and 0 <= c < m and land[r][c]):
            return 0
        land[r][c] = 0
        columns.add(c)
        size = 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            size += burst(y, x, columns)
        return size

    totals = [0] * m
    for row in range(n):
        for col in range(m):
            columns = set()
            size = burst(row, col, columns)
            for column in columns:
                totals[column] += size
    return max(totals)
