#include "testlib.h"
int main(int, char **argv) {
    seedWith(argv);
    int rows = between(10, 30);
    std::printf("%d\n", rows);
    while (rows--) {
        int count = between(1, 30);
        std::printf("%d ", count);
        while (count--) std::printf("%d ", between(10, 99));
        std::printf("\n");
    }
}
