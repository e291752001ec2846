# verdict: WA
# en: dividing a position counted from 1, which goes wrong for the last guard
# ko: 1부터 센 위치를 그대로 나눠서 마지막 보초의 번호와 차례가 틀리는 풀이
def solution(n, words):
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1] or words[i] in words[:i]:
            position = i + 1
            return [position % n, position // n + 1]
    return [0, 0]
