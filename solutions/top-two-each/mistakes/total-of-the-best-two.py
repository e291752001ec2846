# verdict: WA
# en: ranking the genres by their best two games instead of all their games
# ko: 장르의 모든 게임이 아니라 상위 두 게임의 합으로 장르의 순서를 정하는 풀이
from collections import defaultdict


def solution(genres, plays):
    games = defaultdict(list)
    for number, genre in enumerate(genres):
        games[genre].append((plays[number], number))
    best = [sorted(g, key=lambda game: -game[0])[:2] for g in games.values()]
    shelf = []
    for group in sorted(best, key=lambda g: -sum(count for count, _ in g)):
        shelf += [number for _, number in group]
    return shelf
