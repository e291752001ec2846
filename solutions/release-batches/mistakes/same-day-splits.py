# verdict: WA
# en: starting a new batch for an episode that is finished on the very day of the current one
# ko: 지금 묶음의 공개일과 같은 날 완성되는 화를 새 묶음으로 세는 풀이
import math


def solution(progresses, speeds):
    answer = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        day = math.ceil((100 - progress) / speed)
        if day >= release_day:
            answer.append(1)
            release_day = day
        else:
            answer[-1] += 1
    return answer
