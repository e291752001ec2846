#include <cstdio>
int main() {
    int rows, count, value;
    for (std::scanf("%d", &rows); rows--;) {
        int best = 0;
        for (std::scanf("%d", &count); count--; best = value > best ? value : best) std::scanf("%d", &value);
        std::printf("%d\n", best);
    }
}
