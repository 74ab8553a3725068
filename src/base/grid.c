#include "base/grid.h"

static int bits_for(int64_t largest) {
    if (largest <= 1)
        return 1;
    int bits = 8;
    while (bits < 64 && largest >> bits)
        bits *= 2;
    return bits;
}

static int64_t words_for(int64_t cells, int bits) {
    return divide_up(cells * bits, 64);
}

bool gauntlet_grid_new(struct run *run, struct grid *grid, int64_t rows, int64_t cols,
                       int64_t largest) {
    *grid = (struct grid){.rows = rows, .cols = cols, .bits = bits_for(largest)};
    grid->stride = words_for(cols, grid->bits);
    grid->words = NEW(run, uint64_t, rows * grid->stride);
    return grid->words != NULL;
}

void gauntlet_grid_release(struct grid *grid) {
    gauntlet_release(grid->words);
    *grid = empty_grid(grid->bits);
}

void gauntlet_grid_unpack(const struct grid *grid, int64_t row, int64_t col, int64_t count,
                          int64_t *restrict values) {
    if (grid->bits == 8) { /* by far the most common, and worth a loop that vectorises */
        const uint8_t *bytes = (const uint8_t *)grid_row(grid, row) + col;
        for (int64_t i = 0; i < count; i++)
            values[i] = bytes[i];
    } else {
        for (int64_t i = 0; i < count; i++)
            values[i] = grid_at(grid, row, col + i);
    }
}

void gauntlet_grid_pack(struct grid *grid, int64_t row, const int64_t *restrict values,
                        int64_t count) {
    if (grid->bits == 8) {
        uint8_t *bytes = (uint8_t *)grid_row(grid, row);
        for (int64_t i = 0; i < count; i++)
            bytes[i] = (uint8_t)values[i];
    } else {
        for (int64_t i = 0; i < count; i++)
            grid_put(grid, row, i, values[i]);
    }
}

bool gauntlet_grid_transpose(struct run *run, struct grid *grid) {
    struct grid turned;
    int64_t largest = grid->bits == 64 ? INT64_MAX : (INT64_C(1) << grid->bits) - 1;
    if (!gauntlet_grid_new(run, &turned, grid->cols, grid->rows, largest))
        return false;
    for (int64_t i = 0; i < grid->rows; i++)
        for (int64_t j = 0; j < grid->cols; j++)
            grid_put(&turned, j, i, grid_at(grid, i, j));
    gauntlet_grid_release(grid);
    *grid = turned;
    return true;
}

static bool widen(struct run *run, struct grid *grid, int64_t largest) {
    struct grid wide;
    if (!gauntlet_grid_new(run, &wide, grid->rows + 1, max64(grid->cols, grid->filled), largest))
        return false;
    for (int64_t row = 0; row <= grid->rows; row++)
        for (int64_t col = 0; col < (row < grid->rows ? grid->cols : grid->filled); col++)
            grid_put(&wide, row, col, grid_at(grid, row, col));
    gauntlet_release(grid->words);
    grid->words = wide.words;
    grid->bits = wide.bits;
    grid->stride = wide.stride;
    return true;
}

uint64_t *gauntlet_grid_open_row(struct run *run, struct grid *grid, int64_t count) {
    int64_t words = words_for(count, grid->bits);
    if (!RESERVE(run, grid->words, grid->rows * grid->stride + words + SPARE_WORDS))
        return NULL;
    uint64_t *row = grid_row(grid, grid->rows);
    row[words - 1] = 0;
    return row;
}

bool gauntlet_grid_push(struct run *run, struct grid *grid, int64_t value) {
    if (grid->bits < 64 && value >> grid->bits && !widen(run, grid, value))
        return false;
    bool starts_word = grid->filled * grid->bits % 64 == 0;
    if (starts_word && !gauntlet_grid_open_row(run, grid, grid->filled + 1))
        return false;
    grid_put(grid, grid->rows, grid->filled++, value);
    return true;
}

void gauntlet_grid_close_row(struct grid *grid) {
    grid->cols = grid->filled;
    grid->stride = words_for(grid->cols, grid->bits);
    grid->rows++;
    grid->filled = 0;
}
