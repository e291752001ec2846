# verdict: WA
# en: pairing the answers with each series only once, so that later questions are not scored
# ko: 수열을 되풀이하지 않고 한 번만 정답과 짝지어서 뒤쪽 문제를 채점하지 않는 풀이
PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def solution(answers):
    scores = [sum(a == guess for a, guess in zip(answers, p)) for p in PATTERNS]
    return [i + 1 for i in range(3) if scores[i] == max(scores)]
