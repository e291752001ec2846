# verdict: WA
# en: returning a row of zeros instead of "0" when every magnet is 0
# ko: 모든 자석이 0일 때 "0" 대신 0을 여러 개 이어 붙여 반환하는 풀이
def solution(numbers):
    magnets = sorted(map(str, numbers), key=lambda text: text * 3, reverse=True)
    return "".join(magnets)
