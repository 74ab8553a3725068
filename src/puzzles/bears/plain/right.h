/* A table of the totals that a route can have paid in each room of one row. */

enum { MOST_SIDE = 20, MOST_TOTAL = 400 };

/* Marks each total of a whole route. */
static void find_totals(const struct plain *grid, char totals[MOST_TOTAL]) {
    char paid[MOST_SIDE + 1][MOST_TOTAL] = {{0}, {1}};
    for (int row = 0; row < grid->rows; row++)
        for (int col = 1; col <= grid->cols; col++) {
            int cost = grid->cells[row * grid->cols + col - 1];
            for (int total = MOST_TOTAL - 1; total >= 0; total--)
                paid[col][total] = (char)(total >= cost &&
                                          (paid[col][total - cost] || paid[col - 1][total - cost]));
        }
    for (int total = 0; total < MOST_TOTAL; total++)
        totals[total] = paid[grid->cols][total];
}

static long long least_left(const char totals[MOST_TOTAL], long long food) {
    for (long long total = food; total >= 0; total--)
        if (totals[total])
            return food - total;
    return -1;
}

static inline long long right_answer(const struct plain *grid, int variant) {
    char totals[MOST_TOTAL];
    (void)variant;
    find_totals(grid, totals);
    return least_left(totals, grid->options[0]);
}
