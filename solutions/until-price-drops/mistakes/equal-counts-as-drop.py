# verdict: WA
# en: ending a wait at an equal fare, although only a lower one ends it
# ko: 가격이 같은 날에도 기다림을 끝내는 풀이
def solution(prices):
    answer = [len(prices) - 1 - day for day in range(len(prices))]
    stack = []
    for today, price in enumerate(prices):
        while stack and prices[stack[-1]] >= price:
            day = stack.pop()
            answer[day] = today - day
        stack.append(today)
    return answer
