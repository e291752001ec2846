# verdict: WA
# en: keeping a dot that ends up last after the cut to 15 characters
# ko: 15자로 자른 뒤 끝에 온 마침표를 지우지 않는 풀이
import re


def solution(new_id):
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name)
    name = name.strip(".")
    if not name:
        name = "a"
    name = name[:15]
    while len(name) < 3:
        name += name[-1]
    return name
