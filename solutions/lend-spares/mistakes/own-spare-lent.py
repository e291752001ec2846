# verdict: WA
# en: not setting aside the tents on both lists first, so that they lend a spare that they must use themselves
# ko: 두 배열에 모두 있는 텐트를 먼저 제외하지 않아서, 자기가 써야 할 여분을 빌려주는 풀이
def solution(n, lost, reserve):
    answer = n
    for tent in sorted(lost):
        for lender in (tent, tent - 1, tent + 1):
            if lender in reserve:
                reserve.remove(lender)
                break
        else:
            answer -= 1
    return answer
