# verdict: TLE
# en: searching ahead from every tree, which is quadratic when taller trees are far away
# ko: 나무마다 뒤를 훑는 풀이. 더 높은 나무가 멀리 있으면 O(N²)이 걸립니다
def solution(numbers):
    answer = [-1] * len(numbers)
    for i in range(len(numbers)):
        for j in range(i + 1, len(numbers)):
            if numbers[j] > numbers[i]:
                answer[i] = numbers[j]
                break
    return answer
