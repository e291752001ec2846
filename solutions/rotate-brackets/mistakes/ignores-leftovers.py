# verdict: WA
# en: not checking that the stack is empty at the end of a reading
# ko: 끝까지 읽은 뒤 스택이 비었는지 확인하지 않는 풀이
OPENING = {")": "(", "]": "[", "}": "{"}


def is_balanced(text):
    stack = []
    for bracket in text:
        if bracket not in OPENING:
            stack.append(bracket)
        elif not stack or stack.pop() != OPENING[bracket]:
            return False
    return True


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
