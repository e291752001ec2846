# verdict: TLE
# en: walking every route by recursion, without remembering the count for each tile
# ko: 칸마다 경로의 수를 기억해 두지 않고 재귀로 모든 경로를 따라가는 풀이
def solution(m, n, puddles):
    def count(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if x == m and y == n:
            return 1
        return (count(x + 1, y) + count(x, y + 1)) % 1000000007

    return count(1, 1)
