# verdict: TLE
# en: searching up to k + 1 digits again for each digit of the result
# ko: 결과의 한 자리를 정할 때마다 최대 k + 1개의 숫자를 다시 훑는 풀이
def solution(number, k):
    answer = []
    start = 0
    for end in range(k + 1, len(number) + 1):
        digit = max(number[start:end])
        answer.append(digit)
        start = number.index(digit, start) + 1
    return "".join(answer)
