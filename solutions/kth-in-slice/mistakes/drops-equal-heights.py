# verdict: RE
# en: counting equal heights only once, so that a stretch can have fewer than k items
# ko: 같은 키를 한 번만 세어서 구간의 값이 k개보다 적어질 수 있는 풀이
def solution(array, commands):
    return [sorted(set(array[i - 1 : j]))[k - 1] for i, j, k in commands]
