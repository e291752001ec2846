# verdict: WA
# en: writing - between two characters in a regular expression's brackets, where it means a range
# ko: 정규식의 대괄호 안에서 -를 두 문자 사이에 써서 범위로 해석되는 풀이
import re


def solution(new_id):
    name = re.sub(r"[^a-z0-9.-_]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name)
    name = name.strip(".")
    if not name:
        name = "a"
    name = name[:15].rstrip(".")
    while len(name) < 3:
        name += name[-1]
    return name
