# verdict: WA
# en: dropping every number that has appeared before, even when it is not next to its copy
# ko: 연달아 나오지 않아도 앞에서 한 번 나온 수는 모두 버리는 풀이
def solution(arr):
    return list(dict.fromkeys(arr))
