# verdict: TLE
# en: building the sets of both pieces afresh for every cut
# ko: 자르는 곳마다 양쪽 도막의 집합을 새로 만드는 풀이
def solution(topping):
    fair_cuts = 0
    for cut in range(1, len(topping)):
        if len(set(topping[:cut])) == len(set(topping[cut:])):
            fair_cuts += 1
    return fair_cuts
