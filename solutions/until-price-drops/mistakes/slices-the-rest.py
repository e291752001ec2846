# verdict: TLE
# en: looping over a slice, which copies the rest of the list for every day
# ko: 슬라이스를 순회해서 날마다 리스트의 나머지를 통째로 복사하는 풀이
def solution(prices):
    answer = []
    for i, price in enumerate(prices):
        days = 0
        for later in prices[i + 1 :]:
            days += 1
            if later < price:
                break
        answer.append(days)
    return answer
