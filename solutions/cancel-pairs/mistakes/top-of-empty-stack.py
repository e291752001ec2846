# verdict: RE
# en: looking at the top of the stack without checking whether it has become empty
# ko: 스택이 도중에 빌 수 있는데도 확인하지 않고 맨 위를 읽는 풀이
def solution(s):
    stack = [s[0]]
    for letter in s[1:]:
        if stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    return 0 if stack else 1
