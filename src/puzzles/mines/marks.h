/* What a search knows about the squares, 64 of a row at a time. Two bits for the direction of the
 * step into each square replace a table of parents. */
#pragma once

#include "puzzles/mines/runs.h"

/* Bit k is the square in column 64 * word + k. */
struct block {
    uint64_t seen;
    uint64_t arrival[2]; /* the two bits of a direction */
    uint64_t pending;    /* seen, but not yet stepped from */
};

struct marks {
    const struct field *field;
    struct block *blocks;
    int16_t *most_open[2]; /* for north and south: the greatest `open` among each word's columns */
};

bool gauntlet_mines_new_marks(struct run *run, const struct field *field, struct marks *marks);

static inline void release_marks(struct marks *marks) {
    gauntlet_release(marks->blocks);
    gauntlet_release(marks->most_open[NORTH]);
    gauntlet_release(marks->most_open[SOUTH]);
}

#define SCOPED_MARKS __attribute__((cleanup(release_marks))) struct marks

/* A column of blocks is contiguous. So a step north or south stays in the cache, and steps east or
 * west leave it only once in 64. */
static inline struct block *block_at(const struct marks *marks, int64_t row, int64_t word) {
    return &marks->blocks[word * marks->field->rows + row];
}

static inline uint64_t bit_of(struct square square) {
    return UINT64_C(1) << (square.col & 63);
}

static inline bool is_seen(const struct marks *marks, struct square square) {
    return block_at(marks, square.row, square.col >> 6)->seen & bit_of(square);
}

static inline void mark(struct block *block, uint64_t squares, enum direction arrival) {
    block->seen |= squares;
    block->arrival[0] |= arrival & 1 ? squares : 0;
    block->arrival[1] |= arrival & 2 ? squares : 0;
}

static inline enum direction arrival_at(const struct marks *marks, struct square square) {
    const struct block *block = block_at(marks, square.row, square.col >> 6);
    return (enum direction)((block->arrival[0] >> (square.col & 63) & 1) |
                            (block->arrival[1] >> (square.col & 63) & 1) << 1);
}

/* The word's squares that lie in the columns before `end`. */
static inline uint64_t columns_before(int64_t word, int64_t end) {
    int64_t count = end - 64 * word;
    return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* The squares of the word that lie beyond a column, in that direction along the row. */
static inline uint64_t columns_beyond(int64_t word, int64_t col, enum direction direction) {
    return direction == EAST ? ~columns_before(word, col + 1) : columns_before(word, col);
}

/* Those of the squares from which a step north, or south, is allowed and finds a new square. */
static inline uint64_t with_new_neighbour(const struct marks *marks, int64_t row, int64_t word,
                                          uint64_t squares, enum direction direction) {
    int64_t depth = depth_from(marks->field, (struct square){row}, direction);
    if (depth == 0 || depth > marks->most_open[direction][word])
        return 0;
    const int16_t *open = marks->field->edges[direction].open + 64 * word;
    uint64_t allowed = 0;
    squares &= ~block_at(marks, direction == NORTH ? row - 1 : row + 1, word)->seen;
    for (; squares; squares &= squares - 1)
        allowed |= depth <= open[__builtin_ctzll(squares)] ? squares & -squares : 0;
    return allowed;
}
