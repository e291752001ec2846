// verdict: TLE
// en: sorting, but then comparing each number with all the later ones instead of only the next
// ko: 정렬해 놓고도 바로 다음 번호만이 아니라 뒤의 모든 번호와 비교하는 풀이
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

bool solution(vector<string> phone_book) {
    sort(phone_book.begin(), phone_book.end());
    for (size_t i = 0; i < phone_book.size(); i++) {
        for (size_t j = i + 1; j < phone_book.size(); j++) {
            if (phone_book[j].compare(0, phone_book[i].size(), phone_book[i]) == 0) {
                return false;
            }
        }
    }
    return true;
}
