# verdict: WA
# en: sorting the records by their contents instead of their sizes
# ko: 기록을 크기가 아니라 내용의 사전순으로 정렬하는 풀이
def solution(s):
    records = [part.split(",") for part in s[2:-2].split("},{")]
    answer = []
    for record in sorted(records):
        for number in map(int, record):
            if number not in answer:
                answer.append(number)
    return answer
