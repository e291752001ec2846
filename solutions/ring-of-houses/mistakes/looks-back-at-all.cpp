// verdict: TLE
// en: searching all earlier cabins for the best one to follow, instead of carrying the best along
// ko: 지금까지의 최댓값을 들고 가지 않고, 오두막마다 앞의 결과를 모두 다시 훑는 풀이
#include <algorithm>
#include <vector>
using namespace std;

int bestInRow(const vector<int>& money, int first, int last) {
    vector<int> endingAt(money.size());
    for (int i = first; i <= last; i++) {
        int before = 0;
        for (int j = first; j < i - 1; j++) before = max(before, endingAt[j]);
        endingAt[i] = before + money[i];
    }
    return *max_element(endingAt.begin(), endingAt.end());
}

int solution(vector<int> money) {
    int n = money.size();
    return max(bestInRow(money, 1, n - 1), bestInRow(money, 0, n - 2));
}
