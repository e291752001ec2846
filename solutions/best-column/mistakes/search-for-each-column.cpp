// verdict: TLE
// en: searching the bunches afresh for every column, which is too slow even in C++
// ko: 열마다 묶음을 새로 탐색하는 풀이. C++로도 너무 느립니다
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int solution(vector<vector<int>> land) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int n = land.size(), m = land[0].size(), best = 0;
    for (int column = 0; column < m; column++) {
        vector<vector<bool>> seen(n, vector<bool>(m));
        queue<pair<int, int>> cells;
        for (int row = 0; row < n; row++) {
            if (land[row][column]) {
                seen[row][column] = true;
                cells.push({row, column});
            }
        }
        int total = 0;
        while (!cells.empty()) {
            pair<int, int> cell = cells.front();
            cells.pop();
            total++;
            for (int d = 0; d < 4; d++) {
                int r = cell.first + dr[d], c = cell.second + dc[d];
                if (0 <= r && r < n && 0 <= c && c < m && land[r][c] && !seen[r][c]) {
                    seen[r][c] = true;
                    cells.push({r, c});
                }
            }
        }
        best = max(best, total);
    }
    return best;
}
