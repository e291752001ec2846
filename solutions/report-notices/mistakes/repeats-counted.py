# verdict: WA
# en: counting every repeat of the same complaint
# ko: 같은 민원을 여러 번 넣은 것을 모두 세는 풀이
from collections import Counter


def solution(id_list, report, k):
    pairs = [complaint.split() for complaint in report]
    named = Counter(accused for _, accused in pairs)
    notices = Counter(who for who, accused in pairs if named[accused] >= k)
    return [notices[name] for name in id_list]
