#include <cstdio>
#include <vector>
using namespace std;

vector<int> links[1001];
bool seen[1001];

void visit(int node) {
    seen[node] = true;
    for (int next : links[node])
        if (!seen[next]) visit(next);
}

int main() {
    int nodes, edges, groups = 0;
    scanf("%d %d", &nodes, &edges);
    while (edges--) {
        int a, b;
        scanf("%d %d", &a, &b);
        links[a].push_back(b); // HERE
    }
    for (int node = 1; node <= nodes; node++) {
        if (seen[node]) continue;
        visit(node);
        groups++;
    }
    printf("%d\n", groups);
}
