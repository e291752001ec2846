# verdict: TLE
# en: recursion without a memo, which counts the same widths again and again
# ko: 메모 없이 재귀 호출해서 같은 길이를 몇 번이고 다시 계산하는 풀이
import sys

sys.setrecursionlimit(100000)


def solution(n):
    if n <= 2:
        return n
    return (solution(n - 1) + solution(n - 2)) % 1000000007
