# verdict: WA
# en: sorting (plays, number) in reverse, which puts the higher number first on a tie
# ko: (횟수, 번호)를 통째로 내림차순 정렬해서, 횟수가 같으면 번호가 큰 게임이 앞에 오는 풀이
from collections import defaultdict


def solution(genres, plays):
    games = defaultdict(list)
    for number, genre in enumerate(genres):
        games[genre].append((plays[number], number))
    shelf = []
    for group in sorted(games.values(), key=lambda g: -sum(count for count, _ in g)):
        group.sort(reverse=True)
        shelf += [number for _, number in group[:2]]
    return shelf
