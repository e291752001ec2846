# verdict: WA
# en: taking the month modulo 12, which turns December into month 0 of the next year
# ko: 월을 12로 나눈 나머지로 구해서 12월이 이듬해 0월이 되는 풀이
def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    now = tuple(map(int, today.split(".")))
    answer = []
    for number, jar in enumerate(privacies, 1):
        date, kind = jar.split()
        year, month, day = map(int, date.split("."))
        month += int(months[kind])
        if month > 12:
            year += month // 12
            month %= 12
        if (year, month, day) <= now:
            answer.append(number)
    return answer
