# verdict: TLE
# en: comparing every pair of numbers
# ko: 모든 번호 쌍을 비교하는 풀이
def solution(phone_book):
    phone_book.sort(key=len)
    for i in range(len(phone_book)):
        for j in range(i + 1, len(phone_book)):
            if phone_book[j].startswith(phone_book[i]):
                return False
    return True
