# verdict: WA
# en: sorting the numbers by value, so that a prefix need not stand next to the number that has it
# ko: 번호를 수의 크기순으로 정렬해서, 접두사 관계인 두 번호가 서로 떨어지는 풀이
def solution(phone_book):
    phone_book.sort(key=int)
    for number, following in zip(phone_book, phone_book[1:]):
        if following.startswith(number):
            return False
    return True
