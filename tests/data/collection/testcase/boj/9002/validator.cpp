#include "testlib.h"
int main() {
    for (int rows = readInt(1, 50, '\n'); rows > 0; rows--)
        for (int left = readInt(1, 50, ' '); left > 0; left--) readInt(10, 99, left > 1 ? ' ' : '\n');
    ensure(std::getchar() == EOF);
}
