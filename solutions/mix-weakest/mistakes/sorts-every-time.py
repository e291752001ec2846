# verdict: TLE
# en: sorting all the jars again after every mix
# ko: 섞을 때마다 모든 병을 다시 정렬하는 풀이
def solution(scoville, K):
    scoville.sort(reverse=True)
    mixes = 0
    while scoville[-1] < K:
        if len(scoville) == 1:
            return -1
        scoville.append(scoville.pop() + 2 * scoville.pop())
        scoville.sort(reverse=True)
        mixes += 1
    return mixes
