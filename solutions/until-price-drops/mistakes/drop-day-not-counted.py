# verdict: WA
# en: leaving out the day on which the fare falls, so that such waits are one short
# ko: 가격이 내린 날을 세지 않아 날수가 하루 모자라는 풀이
def solution(prices):
    answer = [0] * len(prices)
    for i in range(len(prices)):
        for j in range(i + 1, len(prices)):
            if prices[j] < prices[i]:
                break
            answer[i] += 1
    return answer
