# verdict: WA
# en: padding each number with its first digit, which cannot tell 12 from 121
# ko: 각 수의 뒤를 첫 자리 숫자로 채워 비교해서 12와 121을 구별하지 못하는 풀이
def solution(numbers):
    magnets = sorted(map(str, numbers), key=lambda text: text.ljust(4, text[0]), reverse=True)
    return "".join(magnets).lstrip("0") or "0"
