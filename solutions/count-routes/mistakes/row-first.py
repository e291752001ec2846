# verdict: WA
# en: reading a puddle as [row, column], although the column comes first
# ko: 열 번호가 먼저 주어지는데 젖은 칸을 [행, 열]로 읽은 풀이
def solution(m, n, puddles):
    routes = [[0] * (m + 1) for _ in range(n + 1)]
    routes[0][1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if [r, c] not in puddles:
                routes[r][c] = (routes[r - 1][c] + routes[r][c - 1]) % 1000000007
    return routes[n][m]
