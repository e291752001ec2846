# verdict: WA
# en: checking the whole list for repeats first, and so missing an earlier wrong letter
# ko: 목록 전체에서 중복부터 찾느라, 그보다 앞에서 첫 글자를 틀린 단어를 놓치는 풀이
def solution(n, words):
    for i in range(1, len(words)):
        if words[i] in words[:i]:
            return [i % n + 1, i // n + 1]
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
    return [0, 0]
