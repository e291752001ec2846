# verdict: RE
# en: reading the first character of the empty piece between two spaces
# ko: 이어진 공백 사이의 빈 조각에서 첫 문자를 읽는 풀이
def solution(s):
    return " ".join(word[0].upper() + word[1:].lower() for word in s.split(" "))
