# verdict: TLE
# en: searching a list of all earlier complaints to drop the repeats
# ko: 중복을 거르려고 앞선 민원이 모두 담긴 리스트를 매번 뒤지는 풀이
from collections import Counter


def solution(id_list, report, k):
    different = []
    for complaint in report:
        if complaint not in different:
            different.append(complaint)
    pairs = [complaint.split() for complaint in different]
    named = Counter(accused for _, accused in pairs)
    notices = Counter(who for who, accused in pairs if named[accused] >= k)
    return [notices[name] for name in id_list]
