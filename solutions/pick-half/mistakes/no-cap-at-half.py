# verdict: WA
# en: returning the number of designs even when it is more than the N / 2 stickers that can be kept
# ko: 도안의 가짓수가 고를 수 있는 N / 2장보다 많아도 그대로 반환하는 풀이
def solution(nums):
    return len(set(nums))
