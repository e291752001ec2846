# verdict: WA
# en: carrying at most one year, though a term can be 100 months
# ko: 보관 기간이 100개월까지인데 연도로 올림을 한 번만 하는 풀이
def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    now = tuple(map(int, today.split(".")))
    answer = []
    for number, jar in enumerate(privacies, 1):
        date, kind = jar.split()
        year, month, day = map(int, date.split("."))
        month += int(months[kind])
        if month > 12:
            year += 1
            month -= 12
        if (year, month, day) <= now:
            answer.append(number)
    return answer
