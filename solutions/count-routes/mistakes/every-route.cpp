// verdict: TLE
// en: walking every route by recursion, without remembering the count for each tile
// ko: 칸마다 경로의 수를 기억해 두지 않고 재귀로 모든 경로를 따라가는 풀이
#include <vector>
using namespace std;

bool wet[101][101];

int routes(int x, int y, int m, int n) {
    if (x > m || y > n || wet[y][x]) return 0;
    if (x == m && y == n) return 1;
    return (routes(x + 1, y, m, n) + routes(x, y + 1, m, n)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto& puddle : puddles) wet[puddle[1]][puddle[0]] = true;
    return routes(1, 1, m, n);
}
