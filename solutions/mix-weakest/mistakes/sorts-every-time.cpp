// verdict: TLE
// en: sorting all the jars again after every mix
// ko: 섞을 때마다 모든 병을 다시 정렬하는 풀이
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> scoville, int K) {
    sort(scoville.rbegin(), scoville.rend());
    int mixes = 0;
    while (scoville.back() < K) {
        if (scoville.size() == 1) return -1;
        int weakest = scoville.back();
        scoville.pop_back();
        scoville.back() = weakest + 2 * scoville.back();
        sort(scoville.rbegin(), scoville.rend());
        mixes++;
    }
    return mixes;
}
