# verdict: WA
# en: assuming that the new number of a record is written last
# ko: 기록에 새로 들어온 번호가 항상 맨 뒤에 적혀 있다고 가정한 풀이
def solution(s):
    records = [part.split(",") for part in s[2:-2].split("},{")]
    records.sort(key=len)
    return [int(record[-1]) for record in records]
