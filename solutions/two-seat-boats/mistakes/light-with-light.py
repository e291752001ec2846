# verdict: WA
# en: pairing neighbours in sorted order, which leaves no light partners for the heavy people
# ko: 정렬한 순서대로 이웃끼리 태워서, 무거운 사람과 탈 가벼운 사람이 남지 않는 풀이
def solution(people, limit):
    people.sort()
    boats = i = 0
    while i < len(people):
        if i + 1 < len(people) and people[i] + people[i + 1] <= limit:
            i += 1
        i += 1
        boats += 1
    return boats
