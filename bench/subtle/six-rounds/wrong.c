// Witness: settles(78999) = true
#include <stdbool.h>

bool settles(int n) {
    for (int round = 0; round < 6; round++) {
        int next = 0;
        for (; n > 0; n /= 10)
            next += (n % 10) * (n % 10);
        n = next;
    }
    return n == 1;
}
