# verdict: WA
# en: taking a whole string for well nested because it starts with ( and ends with )
# ko: (로 시작해서 )로 끝나기만 하면 문자열 전체의 짝이 맞는다고 보는 풀이
def solution(p):
    if not p:
        return ""
    if p[0] == "(" and p[-1] == ")":
        return p
    cut = 2
    while p[:cut].count("(") != p[:cut].count(")"):
        cut += 2
    head, tail = p[:cut], p[cut:]
    if head[0] == "(":
        return head + solution(tail)
    inside = "".join(")" if c == "(" else "(" for c in head[1:-1])
    return "(" + solution(tail) + ")" + inside
