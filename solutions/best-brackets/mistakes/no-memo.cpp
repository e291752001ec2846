// verdict: TLE
// en: recursion without a memo, which solves the same stretches again and again
// ko: 메모 없이 재귀 호출해서 같은 구간을 몇 번이고 다시 계산하는 풀이
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

pair<int, int> extremes(const vector<string>& arr, int first, int last) {
    if (first == last) return {stoi(arr[first]), stoi(arr[first])};
    int low = 1e9, high = -1e9;
    for (int i = first + 1; i < last; i += 2) {
        auto [a, b] = extremes(arr, first, i - 1);
        auto [c, d] = extremes(arr, i + 1, last);
        low = min(low, arr[i] == "+" ? a + c : a - d);
        high = max(high, arr[i] == "+" ? b + d : b - c);
    }
    return {low, high};
}

int solution(vector<string> arr) {
    return extremes(arr, 0, arr.size() - 1).second;
}
