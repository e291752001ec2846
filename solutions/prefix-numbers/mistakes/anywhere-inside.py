# verdict: WA
# en: checking whether a number occurs anywhere in the next one, not only at its beginning
# ko: 다음 번호의 맨 앞이 아니라 어디에든 들어 있기만 하면 접두사로 보는 풀이
def solution(phone_book):
    phone_book.sort()
    for number, following in zip(phone_book, phone_book[1:]):
        if number in following:
            return False
    return True
