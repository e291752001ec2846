# verdict: WA
# en: reversing the order of the inside of the head instead of changing each bracket to its opposite
# ko: 머리 안쪽의 괄호를 하나씩 반대로 바꾸지 않고 문자열의 순서를 뒤집는 풀이
def solution(p):
    if not p:
        return ""
    cut = 2
    while p[:cut].count("(") != p[:cut].count(")"):
        cut += 2
    head, tail = p[:cut], p[cut:]
    if head[0] == "(":
        return head + solution(tail)
    inside = head[1:-1][::-1]
    return "(" + solution(tail) + ")" + inside
