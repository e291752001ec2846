# verdict: TLE
# en: searching all earlier cabins for the best one to follow, instead of carrying the best along
# ko: 지금까지의 최댓값을 들고 가지 않고, 오두막마다 앞의 결과를 모두 다시 훑는 풀이
def best_in_row(rents):
    ending_at = [0, 0]
    for rent in rents:
        ending_at.append(max(ending_at[:-1]) + rent)
    return max(ending_at)


def solution(money):
    return max(best_in_row(money[1:]), best_in_row(money[:-1]))
