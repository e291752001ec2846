# verdict: WA
# en: counting the same members again each time that they are paired in another order
# ko: 구성원이 같아도 짝지은 순서가 다르면 따로 세는 풀이
from itertools import permutations


def fits(name, entry):
    return len(name) == len(entry) and all(b in ("*", a) for a, b in zip(name, entry))


def solution(user_id, banned_id):
    groups = set()
    for names in permutations(user_id, len(banned_id)):
        if all(fits(name, entry) for name, entry in zip(names, banned_id)):
            groups.add(names)
    return len(groups)
