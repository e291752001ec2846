# verdict: WA
# en: weighting the places by powers of 5, which leaves out the shorter titles that are skipped
# ko: 자리마다 5의 거듭제곱을 곱하는 풀이. 건너뛰는 제목 중 다섯 글자보다 짧은 것을 빠뜨립니다
def solution(word):
    page = 0
    for place, letter in enumerate(word):
        page += "AEIOU".index(letter) * 5 ** (4 - place) + 1
    return page
