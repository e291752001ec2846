# verdict: WA
# en: forgetting that the last cabin is next to the first
# ko: 마지막 오두막과 첫 오두막이 이웃이라는 것을 빠뜨린 풀이
def solution(money):
    two_back = one_back = 0
    for rent in money:
        two_back, one_back = one_back, max(one_back, two_back + rent)
    return one_back
