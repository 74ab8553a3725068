/* Chooses each door by looking only at the next room. The variant is a sum of these. */

enum {
    TIES_GO_DOWN = 1,
    CHEAPER_DOOR = 2,
    MUST_AFFORD = 4,
    MUST_LEAVE_SOME = 8,
    TIES_IGNORE_THE_FOOD = 16,
    ALL_GREEDY = 31
};

static int goes_down(int right, int below, long long food, int variant) {
    int down = below == right           ? variant & TIES_GO_DOWN
               : variant & CHEAPER_DOOR ? below < right
                                        : below > right;
    int is_too_dear = variant & (MUST_AFFORD | MUST_LEAVE_SOME) &&
                      (down ? below : right) + !!(variant & MUST_LEAVE_SOME) > food;
    return is_too_dear && !(below == right && variant & TIES_IGNORE_THE_FOOD) ? !down : down;
}

static long long greedy(const struct plain *grid, int variant) {
    long long food = grid->options[0];
    for (int at = 0; at < grid->rows * grid->cols - 1; food -= grid->cells[at]) {
        int down = at % grid->cols == grid->cols - 1;
        if (!down && at / grid->cols < grid->rows - 1)
            down = goes_down(grid->cells[at + 1], grid->cells[at + grid->cols], food, variant);
        at += down ? grid->cols : 1;
    }
    return food < 0 ? -1 : food;
}
