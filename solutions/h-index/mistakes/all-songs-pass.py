# verdict: WA
# en: returning 0 when no song falls below its rank, though then every song counts
# ko: 커버 횟수가 순위보다 작은 곡이 없으면 곡의 수가 답인데도 0을 반환하는 풀이
def solution(citations):
    citations.sort(reverse=True)
    for index, covers in enumerate(citations):
        if covers <= index:
            return index
    return 0
