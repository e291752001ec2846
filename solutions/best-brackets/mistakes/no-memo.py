# verdict: TLE
# en: recursion without a memo, which solves the same stretches again and again
# ko: 메모 없이 재귀 호출해서 같은 구간을 몇 번이고 다시 계산하는 풀이
def solution(arr):
    def extremes(first, last):
        if first == last:
            return int(arr[first]), int(arr[first])
        values = []
        for i in range(first + 1, last, 2):
            a, b = extremes(first, i - 1)
            c, d = extremes(i + 1, last)
            values += [a + c, b + d] if arr[i] == "+" else [a - d, b - c]
        return min(values), max(values)

    return extremes(0, len(arr) - 1)[1]
