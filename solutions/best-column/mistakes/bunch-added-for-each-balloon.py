# verdict: WA
# en: adding a bunch's size to a column once for each of its balloons there, instead of once
# ko: 묶음의 크기를 열마다 한 번만 더하지 않고, 그 열에 있는 풍선의 수만큼 더하는 풀이
def solution(land):
    n, m = len(land), len(land[0])
    totals = [0] * m
    for i in range(n):
        for j in range(m):
            if land[i][j]:
                land[i][j] = 0
                bunch = [(i, j)]
                for y, x in bunch:
                    for r, c in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                        if 0 <= r < n and 0 <= c < m and land[r][c]:
                            land[r][c] = 0
                            bunch.append((r, c))
                for _, column in bunch:
                    totals[column] += len(bunch)
    return max(totals)
