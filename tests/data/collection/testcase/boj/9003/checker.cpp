#include "testlib.h"
int main(int, char **argv) {
    int whole = 0, left = 0, right = 0;
    std::fscanf(std::fopen(argv[1], "r"), "%d", &whole);
    std::fscanf(std::fopen(argv[2], "r"), "%d %d", &left, &right);
    return left + right != whole;
}
