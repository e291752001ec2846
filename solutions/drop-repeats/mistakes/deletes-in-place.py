# verdict: TLE
# en: deleting each repeat from the list, which moves all the later elements every time
# ko: 중복을 리스트에서 직접 지워서, 지울 때마다 뒤의 원소를 모두 옮기는 풀이
def solution(arr):
    i = 1
    while i < len(arr):
        if arr[i] == arr[i - 1]:
            del arr[i]
        else:
            i += 1
    return arr
