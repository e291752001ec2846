# verdict: WA
# en: recording a batch only when the next one starts, so that the last is never recorded
# ko: 다음 묶음이 시작될 때만 기록해서 마지막 묶음을 빠뜨리는 풀이
import math


def solution(progresses, speeds):
    days = [math.ceil((100 - p) / s) for p, s in zip(progresses, speeds)]
    answer = []
    release_day = days[0]
    count = 0
    for day in days:
        if day > release_day:
            answer.append(count)
            release_day = day
            count = 0
        count += 1
    return answer
