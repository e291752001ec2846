# verdict: WA
# en: giving every dry tile of the first row and column one route, even behind a puddle
# ko: 첫 행과 첫 열의 마른 칸을, 젖은 칸 뒤에 있더라도 모두 1로 채우는 풀이
def solution(m, n, puddles):
    routes = [[0] * (m + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] in puddles:
                continue
            if x == 1 or y == 1:
                routes[y][x] = 1
            else:
                routes[y][x] = (routes[y - 1][x] + routes[y][x - 1]) % 1000000007
    return routes[n][m]
