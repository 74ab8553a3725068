#include <stdbool.h>
#include <string.h>

#define BEHAVIOUR "right" /* bench/judge explains this. */

enum { NO_ROUTE = 1000 };

int answer(int food, int **grid, int n);

static bool seen[201][20][20];

static int least(int **grid, int n, int row, int col, int left) {
    if (row == n || col == n || left < grid[row][col])
        return NO_ROUTE;
    left -= grid[row][col];
    if (row == n - 1 && col == n - 1)
        return left;
    bool *was_seen = &seen[strcmp(BEHAVIOUR, "wrong") == 0 ? 0 : left][row][col];
    if (*was_seen)
        return NO_ROUTE;
    *was_seen = strcmp(BEHAVIOUR, "slow") != 0;
    int down = least(grid, n, row + 1, col, left), across = least(grid, n, row, col + 1, left);
    return down < across ? down : across;
}

int answer(int food, int **grid, int n) {
    memset(seen, 0, sizeof seen);
    int best = least(grid, n, 0, 0, food);
    return best == NO_ROUTE ? -1 : best;
}
