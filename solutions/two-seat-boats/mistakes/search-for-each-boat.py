# verdict: TLE
# en: searching everyone for the heaviest and the lightest person for each boat, instead of sorting once
# ko: 한 번 정렬하는 대신, 배마다 가장 무거운 사람과 가장 가벼운 사람을 전체에서 다시 찾는 풀이
def solution(people, limit):
    boats = 0
    while people:
        heaviest = max(people)
        people.remove(heaviest)
        if people and min(people) + heaviest <= limit:
            people.remove(min(people))
        boats += 1
    return boats
