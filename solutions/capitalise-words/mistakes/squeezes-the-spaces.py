# verdict: WA
# en: splitting at runs of spaces and joining with one, which loses the others
# ko: 이어진 공백을 기준으로 쪼갠 뒤 공백 하나로 합쳐서 나머지 공백을 잃는 풀이
def solution(s):
    return " ".join(word.capitalize() for word in s.split())
