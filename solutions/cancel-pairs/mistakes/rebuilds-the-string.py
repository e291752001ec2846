# verdict: TLE
# en: cutting each pair out of the string, which copies the whole string every time
# ko: 쌍을 문자열에서 직접 잘라 내서, 그때마다 문자열 전체를 복사하는 풀이
def solution(s):
    i = 0
    while i + 1 < len(s):
        if s[i] == s[i + 1]:
            s = s[:i] + s[i + 2 :]
            i = max(i - 1, 0)
        else:
            i += 1
    return 0 if s else 1
