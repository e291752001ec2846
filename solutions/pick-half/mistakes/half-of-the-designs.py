# verdict: WA
# en: halving the number of designs instead of the number of stickers
# ko: 스티커의 수가 아니라 도안의 가짓수를 반으로 나누는 풀이
def solution(nums):
    nums = set(nums)
    return max(1, len(nums) // 2)
