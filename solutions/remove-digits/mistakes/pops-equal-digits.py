# verdict: WA
# en: popping equal digits too, which spends a removal and gains nothing
# ko: 같은 숫자까지 스택에서 꺼내서, 얻는 것 없이 횟수만 써 버리는 풀이
def solution(number, k):
    stack = []
    for digit in number:
        while k > 0 and stack and stack[-1] <= digit:
            stack.pop()
            k -= 1
        stack.append(digit)
    return "".join(stack[: len(stack) - k])
