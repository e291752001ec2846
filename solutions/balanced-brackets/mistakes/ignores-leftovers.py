# verdict: WA
# en: not checking that the stack is empty at the end
# ko: 끝까지 읽은 뒤 스택이 비었는지 확인하지 않는 풀이
def solution(s):
    stack = []
    for bracket in s:
        if bracket == "(":
            stack.append(bracket)
        elif stack:
            stack.pop()
        else:
            return False
    return True
