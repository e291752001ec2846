#include <stdio.h>

int width, height, land[50][50];

void sink(int r, int c) {
    if (r < 0 || c < 0 || r >= height || c >= width || !land[r][c]) return;
    land[r][c] = 0;
    for (int d = 0; d < 9; d++) sink(r + d / 3 - 1, c + d % 3 - 1);
}

int main(void) {
    int islands = 0;
    while (scanf("%d %d", &width, &height) == 2 && width) {
        for (int i = 0; i < width * height; i++) scanf("%d", &land[i / width][i % width]); // HERE
        for (int i = 0; i < width * height; i++) {
            islands += land[i / width][i % width];
            sink(i / width, i % width);
        }
        printf("%d\n", islands);
    }
}
