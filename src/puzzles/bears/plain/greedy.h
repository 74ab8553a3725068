/* Chooses each door by looking only at the next room. The variant is a sum of these. */

enum { TIES_GO_DOWN = 1, MUST_AFFORD = 2, CHEAPER_DOOR = 4, ALL_GREEDY = 7 };

static long long greedy(const struct plain *grid, int variant) {
    long long food = grid->options[0];
    for (int at = 0; at < grid->rows * grid->cols - 1; food -= grid->cells[at]) {
        int goes_down = at % grid->cols == grid->cols - 1;
        if (!goes_down && at / grid->cols < grid->rows - 1) {
            int right = grid->cells[at + 1], below = grid->cells[at + grid->cols];
            goes_down = variant & CHEAPER_DOOR ? below < right : below > right;
            if (below == right)
                goes_down = variant & TIES_GO_DOWN;
            if (variant & MUST_AFFORD && (goes_down ? below : right) > food)
                goes_down = !goes_down;
        }
        at += goes_down ? grid->cols : 1;
    }
    return food < 0 ? -1 : food;
}
