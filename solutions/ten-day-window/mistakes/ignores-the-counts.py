# verdict: WA
# en: checking which dishes are served but not how many times
# ko: 어떤 메뉴가 나오는지만 보고 몇 번 나오는지는 확인하지 않는 풀이
def solution(want, number, discount):
    return sum(set(discount[i : i + 10]) == set(want) for i in range(len(discount) - 9))
