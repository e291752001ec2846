# verdict: RE
# en: reading the first or last character when the string may be empty
# ko: 문자열이 비어 있을 수 있는데도 첫 문자나 마지막 문자를 읽는 풀이
import re


def solution(new_id):
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name)
    if name[0] == ".":
        name = name[1:]
    if name[-1] == ".":
        name = name[:-1]
    if not name:
        name = "a"
    name = name[:15].rstrip(".")
    while len(name) < 3:
        name += name[-1]
    return name
