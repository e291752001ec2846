# verdict: WA
# en: pairing each group with the entries only in the order in which the members are listed
# ko: 고른 회원들을 목록에 적힌 순서대로만 항목과 짝지어 보는 풀이
from itertools import combinations


def fits(name, entry):
    return len(name) == len(entry) and all(b in ("*", a) for a, b in zip(name, entry))


def solution(user_id, banned_id):
    groups = set()
    for names in combinations(user_id, len(banned_id)):
        if all(fits(name, entry) for name, entry in zip(names, banned_id)):
            groups.add(frozenset(names))
    return len(groups)
