# verdict: WA
# en: counting a new design wherever two neighbours differ, without sorting first
# ko: 정렬하지 않은 채 이웃한 두 번호가 다를 때마다 새 도안으로 세는 풀이
def solution(nums):
    designs = 1
    for i in range(1, len(nums)):
        if nums[i] != nums[i - 1]:
            designs += 1
    return min(designs, len(nums) // 2)
