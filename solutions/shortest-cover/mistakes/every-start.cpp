// verdict: TLE
// en: collecting the species afresh from every start, which takes O(N²)
// ko: 시작점마다 종을 처음부터 다시 모아서 O(N²)이 걸리는 풀이
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> solution(vector<string> gems) {
    int n = gems.size();
    size_t kinds = unordered_set<string>(gems.begin(), gems.end()).size();
    vector<int> best = {1, n};
    for (int left = 0; left < n; left++) {
        unordered_set<string> seen;
        for (int right = left; right < n; right++) {
            seen.insert(gems[right]);
            if (seen.size() == kinds) {
                if (right - left < best[1] - best[0]) {
                    best = {left + 1, right + 1};
                }
                break;
            }
        }
    }
    return best;
}
