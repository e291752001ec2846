# verdict: WA
# en: sorting the numbers as plain text, which puts 43 before 4
# ko: 수를 그냥 문자열 순서로 정렬해서 43을 4보다 앞에 놓는 풀이
def solution(numbers):
    magnets = sorted(map(str, numbers), reverse=True)
    return "".join(magnets).lstrip("0") or "0"
