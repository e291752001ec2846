# verdict: WA
# en: never putting the first word among those already called
# ko: 첫 단어를 이미 나온 단어에 넣지 않는 풀이
def solution(n, words):
    called = set()
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1] or words[i] in called:
            return [i % n + 1, i // n + 1]
        called.add(words[i])
    return [0, 0]
