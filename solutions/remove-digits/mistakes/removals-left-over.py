# verdict: WA
# en: forgetting the removals that are left at the end, when the digits do not rise
# ko: 숫자가 커지는 곳이 부족할 때 마지막에 남는 횟수를 처리하지 않는 풀이
def solution(number, k):
    stack = []
    for digit in number:
        while k > 0 and stack and stack[-1] < digit:
            stack.pop()
            k -= 1
        stack.append(digit)
    return "".join(stack)
