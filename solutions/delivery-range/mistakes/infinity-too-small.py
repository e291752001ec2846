# verdict: WA
# en: using 10,001 for "no road", which is longer than any road but shorter than many routes
# ko: 도로가 없다는 표시로 10,001을 쓰는 풀이. 도로 하나보다는 길지만 경로는 그보다 길 수 있습니다
def solution(N, road, K):
    time = [[0 if i == j else 10001 for j in range(N)] for i in range(N)]
    for a, b, c in road:
        time[a - 1][b - 1] = time[b - 1][a - 1] = min(c, time[a - 1][b - 1])
    for k in range(N):
        for i in range(N):
            for j in range(N):
                time[i][j] = min(time[i][j], time[i][k] + time[k][j])
    return sum(seconds <= K for seconds in time[0])
