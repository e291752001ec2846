# verdict: WA
# en: using title(), which also makes a capital of the letter after a digit
# ko: 숫자 뒤의 영문자까지 대문자로 바꾸는 title()을 쓴 풀이
def solution(s):
    return s.title()
