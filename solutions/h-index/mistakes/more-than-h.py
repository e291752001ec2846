# verdict: WA
# en: asking for more than h covers, though exactly h is enough
# ko: 정확히 h번이어도 되는데 h번보다 많이 커버된 곡만 세는 풀이
def solution(citations):
    citations.sort(reverse=True)
    return sum(covers > rank for rank, covers in enumerate(citations, start=1))
