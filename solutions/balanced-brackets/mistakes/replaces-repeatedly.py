# verdict: TLE
# en: deleting "()" again and again, which reads the string anew for each level of nesting
# ko: "()"를 반복해서 지우는 풀이. 괄호가 겹친 깊이만큼 문자열을 다시 읽습니다
def solution(s):
    while "()" in s:
        s = s.replace("()", "")
    return s == ""
