# verdict: WA
# en: starting the previous number at 0, so that a log that begins with 0 loses it
# ko: 직전 수의 초깃값을 0으로 두어, 0으로 시작하는 기록에서 첫 0을 빠뜨리는 풀이
def solution(arr):
    answer = []
    previous = 0
    for number in arr:
        if number != previous:
            answer.append(number)
        previous = number
    return answer
