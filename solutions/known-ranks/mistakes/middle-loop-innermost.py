# verdict: WA
# en: putting the middle sauce in the innermost loop of Floyd-Warshall, which misses some long chains
# ko: 플로이드-워셜에서 거쳐 가는 소스를 가장 안쪽 반복문에 두어, 길게 이어지는 관계를 놓치는 풀이
def solution(n, results):
    hotter = [[False] * n for _ in range(n)]
    for a, b in results:
        hotter[a - 1][b - 1] = True
    for i in range(n):
        for j in range(n):
            for k in range(n):
                if hotter[i][k] and hotter[k][j]:
                    hotter[i][j] = True
    known = [sum(hotter[i][j] or hotter[j][i] for j in range(n)) for i in range(n)]
    return known.count(n - 1)
