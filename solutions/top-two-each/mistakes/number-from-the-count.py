# verdict: WA
# en: finding a game's number by searching for its count, which another game may share
# ko: 플레이 횟수로 게임 번호를 되찾아서, 횟수가 같은 다른 게임의 번호를 고르는 풀이
from collections import defaultdict


def solution(genres, plays):
    counts = defaultdict(list)
    for genre, count in zip(genres, plays):
        counts[genre].append(count)
    shelf = []
    for group in sorted(counts.values(), key=sum, reverse=True):
        for count in sorted(group, reverse=True)[:2]:
            shelf.append(plays.index(count))
    return shelf
