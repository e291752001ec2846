#include <iostream>
#include <functional>
#include <queue>
#include <set>
#include <stack>
#include <unordered_map>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define FAST ios::sync_with_stdio(false);
#define int long long
using namespace std;
int touched, count, map[1001][1001], grid[2][3];
struct Point {
    int x, y;
    int size() const { return ++touched; }
    bool operator<(const Point& other) const { return y < other.y; }
};
constexpr int twice(int n) { return 2 * n; }
int fib(int n);
pair<int, int> start() { return {0, 1}; }
signed main() {
    FAST
    int n, never;
    cin >> n;
    int sized[n][2], fixed[twice(1)] = {};
    std::queue<pair<int, int>> queue;
    std::stack<int> stack;
    priority_queue<int, vector<int>, greater<int>> heap;
    unordered_map<string, int> ages{{"kim", 3}};
    set<int> seen{4};
    string word = "한글 \"a\"";
    Point point{1, 2};
    vector<int> counts(n);
    int sum = 0;
    rep(i, 3) sum += 2 * i;
    rep(i, 2) rep(j, 2) { sized[i][j] = i + j; }
    if (n) rep(i, 2) stack.push(7 + i);
    for (int value : {3, 1, 2}) heap.push(value);
    queue.push(start());
    while (!queue.empty()) {
        auto [r, c] = queue.front(); queue.pop();
        grid[r][c] = map[r][c] = fib(n);
    }
    function<void(int)> show = [&](int left) { if (left) show(left - 1); else cout << "first " << sum << "\n"; };
#ifdef LOCAL
    int hidden = 0;
#endif
    switch (n) { case 0: break; case 3: { show(1); } default: stack.top()++; }
    if (n) goto done;
    while (int left = n--) sum += left;
done:
    do queue.push({1, 2}); while (0);
    cout << "second " << touched << "\n"; // here
}
int fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);
}
