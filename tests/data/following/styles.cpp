// Each function is one way to write a search. A comment marks the line of each that takes an item.
#include <bits/stdc++.h>
#define int long long
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int R, C, sr, sc;
string board[1000];
bool seen[1000][1000];

struct Cell { int moves, col, row; };

bool fresh(int r, int c) {
    if (r < 0 || r >= R || c < 0 || c >= C || board[r][c] == '#' || seen[r][c]) return false;
    return seen[r][c] = true;
}

void reset() {
    memset(seen, 0, sizeof seen);
    seen[sr][sc] = true;
}

int nested_pairs() {
    queue<pair<pair<int, int>, int>> q;
    q.push({{sr, sc}, 0});
    while (!q.empty()) {
        int r = q.front().X.X; // BFS
        int c = q.front().X.Y, moves = q.front().Y;
        q.pop();
        if (board[r][c] == 'G') return moves;
        rep(i, 4) {
            if (fresh(r + DR[i], c + DC[i])) q.push({{r + DR[i], c + DC[i]}, moves + 1});
        }
    }
    return -1;
}

void tuples() {
    deque<tuple<int, int, int>> q{{0, sc, sr}};
    while (q.size()) {
        auto [moves, c, r] = q.front(); q.pop_front(); // BFS
        if (board[r][c] == 'G') return;
        for (int i = 0; i < 4; i++)
            if (fresh(r + DR[i], c + DC[i])) q.emplace_back(moves + 1, c + DC[i], r + DR[i]);
    }
}

void structs_popped_last() {
    queue<Cell> q;
    for (q.push({0, sc, sr}); !q.empty(); q.pop()) {
        const Cell& at = q.front(); // BFS
        if (board[at.row][at.col] == 'G') return;
        for (int i = 0; i < 4; i++)
            if (fresh(at.row + DR[i], at.col + DC[i])) q.push(Cell{at.moves + 1, at.col + DC[i], at.row + DR[i]});
    }
}

void pointers() {
    class Robot {
    public:
        int row, col;
        Robot(int row, int col) : row(row), col(col) {}
    };
    queue<Robot*> q;
    q.push(new Robot(sr, sc));
    while (!q.empty()) {
        Robot* at = q.front(); // BFS
        q.pop();
        if (board[at->row][at->col] == 'G') return;
        for (int i = 0; i < 4; i++)
            if (fresh(at->row + DR[i], at->col + DC[i])) q.push(new Robot(at->row + DR[i], at->col + DC[i]));
    }
}

void one_number_at_a_time() {
    queue<int> q;
    q.push(sr), q.push(sc);
    while (!q.empty()) {
        int r = q.front(); q.pop(); int c = q.front(); q.pop(); // BFS
        if (board[r][c] == 'G') return;
        for (int i = 0; i < 4; i++)
            if (fresh(r + DR[i], c + DC[i])) { q.push(r + DR[i]); q.push(c + DC[i]); }
    }
}

void two_levels() {
    queue<vector<int>> today, tomorrow;
    today.push({sr, sc});
    while (true) {
        while (!today.empty()) {
            vector<int> at = today.front(); // BFS
            today.pop();
            if (board[at[0]][at[1]] == 'G') return;
            for (int i = 0; i < 4; i++)
                if (fresh(at[0] + DR[i], at[1] + DC[i])) tomorrow.push({at[0] + DR[i], at[1] + DC[i]});
        }
        if (tomorrow.empty()) return;
        while (!tomorrow.empty()) { today.push(tomorrow.front()); tomorrow.pop(); }
    }
}

void nearest_first() {
    priority_queue<array<int, 4>, vector<array<int, 4>>, greater<>> q;
    int pushed = 0;
    q.push({0, pushed, sr, sc});
    while (!q.empty()) {
        auto [moves, order, r, c] = q.top(); // BFS
        q.pop();
        if (board[r][c] == 'G') return;
        for (int i = 0; i < 4; i++) {
            int nr = r + DR[i], nc = c + DC[i];
            if (fresh(nr, nc) && seen[nr][nc]) q.push({moves + 1, ++pushed, nr, nc});
        }
    }
}

bool by_calls(vector<int>& unused, pair<int, int> at) { // DFS
    if (board[at.X][at.Y] == 'G') return true;
    rep(i, 4) if (fresh(at.X + DR[i], at.Y + DC[i]) && by_calls(unused, {at.X + DR[i], at.Y + DC[i]})) return true;
    return false;
}

void by_a_lambda() {
    auto go = [&](auto&& self, int r, int c) -> bool { // DFS
        if (board[r][c] == 'G') return true;
        for (int i = 0; i < 4; i++)
            if (fresh(r + DR[i], c + DC[i]) && self(self, r + DR[i], c + DC[i])) return true;
        return false;
    };
    go(go, sr, sc);
}

void the_way_on_a_stack() {
    stack<pair<int, int>> way;
    way.push({sr, sc});
    while (!way.empty()) {
        auto [r, c] = way.top(); // DFS
        if (board[r][c] == 'G') return;
        int i = 0;
        while (i < 4 && !fresh(r + DR[i], c + DC[i])) i++;
        if (i == 4) way.pop();
        else way.push({r + DR[i], c + DC[i]});
    }
}

signed main() {
    cin >> R >> C;
    rep(r, R) {
        cin >> board[r];
        rep(c, C) if (board[r][c] == 'S') sr = r, sc = c;
    }
    vector<int> unused{4, 5};
    reset(); cout << nested_pairs() << "\n";
    reset(); tuples();
    reset(); structs_popped_last();
    reset(); pointers();
    reset(); one_number_at_a_time();
    reset(); two_levels();
    reset(); nearest_first();
    reset(); by_calls(unused, {sr, sc});
    reset(); by_a_lambda();
    reset(); the_way_on_a_stack();
}
