# verdict: TLE
# en: checking every entrant for every search
# ko: 검색마다 모든 참가자를 확인하는 풀이
def solution(info, query):
    entrants = [entrant.split() for entrant in info]
    answers = []
    for search in query:
        *wanted, least = search.replace(" and ", " ").split()
        count = 0
        for *words, score in entrants:
            if int(score) >= int(least) and all(a in ("-", b) for a, b in zip(wanted, words)):
                count += 1
        answers.append(count)
    return answers
