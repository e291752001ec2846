# verdict: TLE
# en: removing each name from a list, which goes through the list every time
# ko: 리스트에서 이름을 하나씩 지우느라 매번 리스트 전체를 훑는 풀이
def solution(participant, completion):
    for name in completion:
        participant.remove(name)
    return participant[0]
