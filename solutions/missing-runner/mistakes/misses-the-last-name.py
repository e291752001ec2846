# verdict: WA
# en: comparing the sorted lists side by side and forgetting that the missing name may come last
# ko: 정렬한 두 명단을 나란히 비교하면서, 찾는 이름이 맨 뒤에 오는 경우를 빠뜨린 풀이
def solution(participant, completion):
    participant.sort()
    completion.sort()
    for borrowed, returned in zip(participant, completion):
        if borrowed != returned:
            return borrowed
    return ""
