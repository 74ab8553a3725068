/* Tries every route that he can pay for, and stops only at one that leaves nothing. */

static long long search_from(const struct plain *grid, int row, int col, long long food) {
    if (row == grid->rows || col == grid->cols || grid->cells[row * grid->cols + col] > food)
        return -1;
    food -= grid->cells[row * grid->cols + col];
    if (row == grid->rows - 1 && col == grid->cols - 1)
        return food;
    long long right = search_from(grid, row, col + 1, food);
    long long down = right == 0 ? -1 : search_from(grid, row + 1, col, food);
    return right < 0 || (down >= 0 && down < right) ? down : right;
}

static long long exhaustive(const struct plain *grid, int variant) {
    (void)variant;
    return search_from(grid, 0, 0, grid->options[0]);
}
