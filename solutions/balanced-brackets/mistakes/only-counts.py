# verdict: WA
# en: checking the two ends and the totals, but not the order of the brackets in between
# ko: 양 끝과 전체 개수만 확인하고 중간 괄호의 순서는 보지 않는 풀이
def solution(s):
    return s[0] == "(" and s[-1] == ")" and s.count("(") == s.count(")")
