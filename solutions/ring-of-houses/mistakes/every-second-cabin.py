# verdict: WA
# en: taking every second cabin, although it can pay to leave two in a row empty
# ko: 두 채를 연달아 비우는 편이 나을 수도 있는데 한 채 걸러 한 채씩만 고르는 풀이
def solution(money):
    return max(sum(money[:-1:2]), sum(money[1::2]), sum(money[2::2]))
