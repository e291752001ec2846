# verdict: WA
# en: passing over a closing bracket that has no partner instead of failing
# ko: 짝이 없는 닫는 괄호를 실패로 처리하지 않고 그냥 넘어가는 풀이
OPENING = {")": "(", "]": "[", "}": "{"}


def is_balanced(text):
    stack = []
    for bracket in text:
        if bracket not in OPENING:
            stack.append(bracket)
        elif stack and stack[-1] == OPENING[bracket]:
            stack.pop()
    return not stack


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
