# verdict: RE
# en: writing the count for two columns into a table that is too short when n is 1
# ko: n이 1이면 표에 자리가 없는데 두 칸짜리 상자의 값을 미리 넣는 풀이
def solution(n):
    ways = [0] * (n + 1)
    ways[1] = 1
    ways[2] = 2
    for i in range(3, n + 1):
        ways[i] = (ways[i - 1] + ways[i - 2]) % 1000000007
    return ways[n]
