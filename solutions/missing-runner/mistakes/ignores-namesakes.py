# verdict: WA
# en: only checking whether a name is on the second list, which misses visitors who share a name
# ko: 이름이 반납 명단에 있는지만 확인해서 동명이인을 놓치는 풀이
def solution(participant, completion):
    returned = set(completion)
    for name in participant:
        if name not in returned:
            return name
    return ""
