# verdict: WA
# en: replacing two dots by one only once, which leaves two of three dots
# ko: 마침표 두 개를 하나로 바꾸는 치환을 한 번만 해서, 셋 이상 이어진 마침표가 다 줄지 않는 풀이
import re


def solution(new_id):
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = name.replace("..", ".")
    name = name.strip(".")
    if not name:
        name = "a"
    name = name[:15].rstrip(".")
    while len(name) < 3:
        name += name[-1]
    return name
