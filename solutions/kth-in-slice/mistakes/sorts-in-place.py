# verdict: WA
# en: sorting the stretch inside the original array, which changes the row for later questions
# ko: 원본 배열 안에서 구간을 정렬해서 다음 질문이 바뀐 순서를 보게 되는 풀이
def solution(array, commands):
    answers = []
    for i, j, k in commands:
        array[i - 1 : j] = sorted(array[i - 1 : j])
        answers.append(array[i + k - 2])
    return answers
