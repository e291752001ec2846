# verdict: WA
# en: comparing each episode with the one before it instead of with the day of its batch
# ko: 묶음의 공개일이 아니라 바로 앞 화의 완성일과 비교하는 풀이
import math


def solution(progresses, speeds):
    answer = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        day = math.ceil((100 - progress) / speed)
        if day > release_day:
            answer.append(1)
        else:
            answer[-1] += 1
        release_day = day
    return answer
