# verdict: WA
# en: stopping when the two indices meet, which leaves one person without a boat
# ko: 두 인덱스가 만나면 바로 멈춰서 마지막 한 명을 태우지 않는 풀이
def solution(people, limit):
    people.sort()
    left, right = 0, len(people) - 1
    boats = 0
    while left < right:
        if people[left] + people[right] <= limit:
            left += 1
        right -= 1
        boats += 1
    return boats
