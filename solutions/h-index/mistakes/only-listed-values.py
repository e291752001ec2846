# verdict: WA
# en: trying only the numbers in the list as the score
# ko: 배열에 들어 있는 수만 점수의 후보로 삼는 풀이
def solution(citations):
    best = 0
    for h in citations:
        if sum(covers >= h for covers in citations) >= h:
            best = max(best, h)
    return best
