# verdict: WA
# en: popping one day at most, although a low fare can end many waits at once
# ko: 싼 가격 하나로 여러 날의 기다림이 끝날 수 있는데도 스택에서 하나만 꺼내는 풀이
def solution(prices):
    answer = [len(prices) - 1 - day for day in range(len(prices))]
    stack = []
    for today, price in enumerate(prices):
        if stack and prices[stack[-1]] > price:
            day = stack.pop()
            answer[day] = today - day
        stack.append(today)
    return answer
