# verdict: WA
# en: letting a later road between the same two districts overwrite a faster one
# ko: 같은 두 구역을 잇는 도로가 또 나오면 더 빠른 도로까지 덮어쓰는 풀이
def solution(N, road, K):
    time = [[0 if i == j else float("inf") for j in range(N)] for i in range(N)]
    for a, b, c in road:
        time[a - 1][b - 1] = time[b - 1][a - 1] = c
    for k in range(N):
        for i in range(N):
            for j in range(N):
                time[i][j] = min(time[i][j], time[i][k] + time[k][j])
    return sum(seconds <= K for seconds in time[0])
