# verdict: WA
# en: keeping a jar on the very day on which it expires
# ko: 버려야 하는 첫날이 바로 오늘인 병을 남겨 두는 풀이
def days(date):
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    answer = []
    for number, jar in enumerate(privacies, 1):
        date, kind = jar.split()
        if days(date) + int(months[kind]) * 28 < days(today):
            answer.append(number)
    return answer
