# verdict: WA
# en: joining the sorted names with nothing between them, so that a + bc and ab + c look like one group
# ko: 정렬한 이름을 구분자 없이 이어 붙여서 a + bc와 ab + c를 같은 구성으로 보는 풀이
from itertools import permutations


def fits(name, entry):
    return len(name) == len(entry) and all(b in ("*", a) for a, b in zip(name, entry))


def solution(user_id, banned_id):
    groups = set()
    for names in permutations(user_id, len(banned_id)):
        if all(fits(name, entry) for name, entry in zip(names, banned_id)):
            groups.add("".join(sorted(names)))
    return len(groups)
