// verdict: TLE
// en: recursion without a memo, which walks every path; their number doubles with each row
// ko: 메모 없이 재귀로 모든 경로를 따라가는 풀이. 경로의 수는 한 줄마다 두 배가 됩니다
#include <algorithm>
#include <vector>
using namespace std;

int best(const vector<vector<int>>& triangle, int r, int c) {
    if (r == (int)triangle.size()) return 0;
    return triangle[r][c] + max(best(triangle, r + 1, c), best(triangle, r + 1, c + 1));
}

int solution(vector<vector<int>> triangle) {
    return best(triangle, 0, 0);
}
