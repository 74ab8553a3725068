/* Flood fill: a step is safe when no mine lies that way. */

static int is_silent(const struct plain *field, int row, int col, int down, int right) {
    for (; row >= 0 && row < field->rows && col >= 0 && col < field->cols;
         row += down, col += right)
        if (field->cells[row * field->cols + col])
            return 0;
    return 1;
}

typedef int step_test(const struct plain *field, int row, int col, int way, int variant);

/* North, south, east, west. */
static const int downs[] = {-1, 1, 0, 0}, rights[] = {0, 0, 1, -1};

static long long flood(const struct plain *field, step_test *may_enter, int variant) {
    int queue[PLAIN_CELLS] = {0}, count = 1;
    char seen[PLAIN_CELLS] = {1};
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 4; way++) {
            int row = queue[i] / field->cols + downs[way],
                col = queue[i] % field->cols + rights[way];
            if (row < 0 || row >= field->rows || col < 0 || col >= field->cols ||
                seen[row * field->cols + col] || !may_enter(field, row, col, way, variant))
                continue;
            seen[row * field->cols + col] = 1;
            queue[count++] = row * field->cols + col;
        }
    return count;
}

static int detector_allows(const struct plain *field, int row, int col, int way, int variant) {
    (void)variant;
    return is_silent(field, row, col, downs[way], rights[way]);
}

static inline long long right_answer(const struct plain *field, int variant) {
    return flood(field, detector_allows, variant);
}
