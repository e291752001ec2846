#include <stdio.h>

char maze[101][102];
int cells[101][101], queue[10201];

int main(void) {
    int dr[] = {1, -1, 0, 0};
    int dc[] = {0, 0, 1, 1}; // HERE
    int rows, cols, head = 0, tail = 1;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", maze[r]);
    cells[0][0] = 1;
    while (head < tail) {
        int r = queue[head] / cols, c = queue[head] % cols;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || maze[nr][nc] == '0' || cells[nr][nc]) continue;
            cells[nr][nc] = cells[r][c] + 1;
            queue[tail++] = nr * cols + nc;
        }
    }
    printf("%d\n", cells[rows - 1][cols - 1]);
}
