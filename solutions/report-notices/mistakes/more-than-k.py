# verdict: WA
# en: warning only those named by more than k residents, not by exactly k
# ko: k명보다 많이 지목된 학생만 경고해서, 정확히 k명에게 지목된 학생을 빠뜨리는 풀이
from collections import Counter


def solution(id_list, report, k):
    pairs = [complaint.split() for complaint in set(report)]
    named = Counter(accused for _, accused in pairs)
    notices = Counter(who for who, accused in pairs if named[accused] > k)
    return [notices[name] for name in id_list]
