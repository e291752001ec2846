# verdict: WA
# en: putting the new brackets around the inside of the head instead of around the mended tail
# ko: 새 괄호로 수선한 꼬리가 아니라 머리의 안쪽을 감싸는 풀이
def solution(p):
    if not p:
        return ""
    cut = 2
    while p[:cut].count("(") != p[:cut].count(")"):
        cut += 2
    head, tail = p[:cut], p[cut:]
    if head[0] == "(":
        return head + solution(tail)
    inside = "".join(")" if c == "(" else "(" for c in head[1:-1])
    return "(" + inside + ")" + solution(tail)
