// verdict: TLE
// en: erasing a pair from the string and then searching from the start again
// ko: 문자열에서 한 쌍을 지울 때마다 처음부터 다시 찾는 풀이
#include <string>
using namespace std;

int solution(string s) {
    size_t i = 0;
    while (i + 1 < s.size()) {
        if (s[i] == s[i + 1]) {
            s.erase(i, 2);
            i = 0;
        } else {
            i++;
        }
    }
    return s.empty() ? 1 : 0;
}
