# verdict: WA
# en: rounding the number of days down, although part of a day takes a whole one
# ko: 남은 날수를 올림하지 않고 내림하는 풀이
def solution(progresses, speeds):
    answer = []
    release_day = -1
    for progress, speed in zip(progresses, speeds):
        day = (100 - progress) // speed
        if day > release_day:
            answer.append(1)
            release_day = day
        else:
            answer[-1] += 1
    return answer
