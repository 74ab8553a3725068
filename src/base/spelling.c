#include "base/spelling.h"

#include <string.h>

enum { LONGEST = 40 };

int64_t edit_distance(const char *a, const char *b) {
    int64_t a_length = min64((int64_t)strlen(a), LONGEST);
    int64_t b_length = min64((int64_t)strlen(b), LONGEST);
    int64_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int64_t i = 0; i <= a_length; i++)
        for (int64_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min64(min64(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (to_upper(a[i - 1]) != to_upper(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min64(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}
