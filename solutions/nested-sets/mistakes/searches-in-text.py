# verdict: WA
# en: looking for a number in the text of the previous record, where 1 is found inside 12
# ko: 앞 기록의 문자열에서 번호를 검색해서, 12 안의 1까지 이미 나온 번호로 보는 풀이
def solution(s):
    answer = []
    previous = ""
    for record in sorted(s[2:-2].split("},{"), key=len):
        for number in record.split(","):
            if number not in previous:
                answer.append(int(number))
        previous = record
    return answer
