// verdict: TLE
// en: searching for "()" from the start after every erase
// ko: "()"를 하나 지울 때마다 처음부터 다시 찾는 풀이
#include <string>
using namespace std;

bool solution(string s) {
    size_t at;
    while ((at = s.find("()")) != string::npos) {
        s.erase(at, 2);
    }
    return s.empty();
}
