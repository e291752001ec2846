# verdict: RE
# en: taking a second game from a genre that has only one
# ko: 게임이 하나뿐인 장르에서도 두 번째 게임을 꺼내는 풀이
from collections import defaultdict


def solution(genres, plays):
    games = defaultdict(list)
    for number, genre in enumerate(genres):
        games[genre].append((plays[number], number))
    shelf = []
    for group in sorted(games.values(), key=lambda g: -sum(count for count, _ in g)):
        group.sort(key=lambda game: -game[0])
        shelf += [group[0][1], group[1][1]]
    return shelf
