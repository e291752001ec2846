# verdict: WA
# en: comparing a name with an entry without checking that their lengths agree
# ko: 길이가 같은지 확인하지 않고 이름과 항목을 비교하는 풀이
from itertools import permutations


def fits(name, entry):
    return all(b in ("*", a) for a, b in zip(name, entry))


def solution(user_id, banned_id):
    groups = set()
    for names in permutations(user_id, len(banned_id)):
        if all(fits(name, entry) for name, entry in zip(names, banned_id)):
            groups.add(frozenset(names))
    return len(groups)
