// verdict: TLE
// en: finding and erasing each name in a vector, which goes through the vector every time
// ko: vector에서 이름을 하나씩 찾아 지우느라 매번 vector 전체를 훑는 풀이
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

string solution(vector<string> participant, vector<string> completion) {
    for (const string& name : completion) {
        participant.erase(find(participant.begin(), participant.end(), name));
    }
    return participant[0];
}
