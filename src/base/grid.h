/* A rectangle of whole numbers from 0, packed as tightly as its largest number allows. */
#pragma once

#include "base/memory.h"

struct grid {
    int64_t rows, cols;
    int bits;        /* for each cell: 1, 8, 16, 32 or 64 */
    int64_t stride;  /* words from one row to the next; the padding is zero */
    uint64_t *words; /* owned */
    int64_t filled;  /* cells in the row under construction, which `rows` does not count */
};

/* A cell's coordinates, from 0. */
struct square {
    int64_t row, col;
};

typedef uint16_t cell16 __attribute__((may_alias));
typedef uint32_t cell32 __attribute__((may_alias));

static inline bool same_square(struct square a, struct square b) {
    return a.row == b.row && a.col == b.col;
}

static inline bool grid_has(const struct grid *grid, struct square square) {
    return square.row >= 0 && square.row < grid->rows && square.col >= 0 && square.col < grid->cols;
}

static inline uint64_t *grid_row(const struct grid *grid, int64_t row) {
    return grid->words + row * grid->stride;
}

static inline int64_t grid_at(const struct grid *grid, int64_t row, int64_t col) {
    const uint64_t *words = grid_row(grid, row);
    switch (grid->bits) {
    case 1:
        return (int64_t)(words[col >> 6] >> (col & 63) & 1);
    case 8:
        return ((const uint8_t *)words)[col];
    case 16:
        return ((const cell16 *)words)[col];
    case 32:
        return ((const cell32 *)words)[col];
    default:
        return (int64_t)words[col];
    }
}

/* The value must fit the grid's cells. */
static inline void grid_put(struct grid *grid, int64_t row, int64_t col, int64_t value) {
    uint64_t *words = grid_row(grid, row);
    switch (grid->bits) {
    case 1:
        words[col >> 6] &= ~(UINT64_C(1) << (col & 63));
        words[col >> 6] |= (uint64_t)value << (col & 63);
        break;
    case 8:
        ((uint8_t *)words)[col] = (uint8_t)value;
        break;
    case 16:
        ((cell16 *)words)[col] = (uint16_t)value;
        break;
    case 32:
        ((cell32 *)words)[col] = (uint32_t)value;
        break;
    default:
        words[col] = (uint64_t)value;
    }
}

/* A grid of zeros whose cells can hold `largest`. */
bool gauntlet_grid_new(struct run *run, struct grid *grid, int64_t rows, int64_t cols,
                       int64_t largest);
void gauntlet_grid_release(struct grid *grid);

/* Unpacks `count` cells of a row, from column `col` on. */
void gauntlet_grid_unpack(const struct grid *grid, int64_t row, int64_t col, int64_t count,
                          int64_t *values);

/* The reverse, for a whole row. The values must fit. */
void gauntlet_grid_pack(struct grid *grid, int64_t row, const int64_t *values, int64_t count);

/* Swaps rows and columns. */
bool gauntlet_grid_transpose(struct run *run, struct grid *grid);

/* ---- Building row by row, from an empty grid. The first row sets the width. ---- */

static inline struct grid empty_grid(int bits) {
    return (struct grid){.bits = bits};
}

/* Adds a cell to the row under construction, widening every cell if it must. */
bool gauntlet_grid_push(struct run *run, struct grid *grid, int64_t value);

/* Room for a whole row of `count` cells, for the caller to fill and then set `filled`. It may
 * write over the spare words that follow. */
enum { SPARE_WORDS = 4 };
uint64_t *gauntlet_grid_open_row(struct run *run, struct grid *grid, int64_t count);

/* Counts the row under construction, which must be as long as the first. */
void gauntlet_grid_close_row(struct grid *grid);
