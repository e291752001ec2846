# verdict: WA
# en: dividing the yellow tiles into rows without checking that none are left over
# ko: 노란색 타일을 줄 수로 나누면서 나누어떨어지는지 확인하지 않는 풀이
def solution(brown, yellow):
    for rows in range(1, yellow + 1):
        columns = yellow // rows
        if 2 * (rows + columns) + 4 == brown:
            return [columns + 2, rows + 2]
