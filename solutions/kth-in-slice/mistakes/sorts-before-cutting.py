# verdict: WA
# en: sorting the whole row first and cutting out the stretch afterwards
# ko: 전체를 먼저 정렬한 다음에 구간을 잘라 내는 풀이
def solution(array, commands):
    array.sort()
    return [array[i - 1 : j][k - 1] for i, j, k in commands]
