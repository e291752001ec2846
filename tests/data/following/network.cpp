#include <vector>

bool seen[200];
void visit(const std::vector<std::vector<int>>& computers, int a) {
    seen[a] = true;
    for (int b = computers.size() - 1; b >= 0; b--)
        if (computers[a][b] && !seen[b]) visit(computers, b);
}

// Names that a header of C++ would clash with.
int count, y1;

int solution(int n, std::vector<std::vector<int>> computers) {
    for (int a = 0; a < n; a++)
        if (!seen[a]) visit(computers, a), count++;
    return count;
}
