/* The field as seen from its four edges.
 *
 * The detector is silent towards an edge exactly when the line to that edge is clear, and then the
 * soldier can walk all the way there. So what he visits is a union of runs that touch an edge, one
 * for each edge and line. A square's depth is its distance from the edge in question. */
#pragma once

#include "base/kernel.h"
#include "base/observer.h"
#include "puzzles/mines/mines.h"

/* Each array has an entry for every line that meets the edge, and padding for a vector. */
struct edge {
    int64_t lines;
    int16_t *open;    /* the greatest depth with no mine up to it, or -1 */
    int16_t *reached; /* the greatest depth of the line's run, or -1 */
    int16_t *spread;  /* how much of the run the crossing lines know about */
    uint64_t *urgent; /* set where `reached` is more than LONG_GROWTH past `spread` */
};

struct field {
    struct run *run;
    int64_t rows, cols;
    struct edge edges[DIRECTIONS];
    void *memory;
    /* Only for a tree: two bits for each square where a column began or lengthened a row's run. */
    uint64_t *entries;
    int64_t entry_count;
};

/* Like a comparison's mask, `urgent` has one bit for each byte of the 16-bit arrays. */
enum { LINES_PER_WORD = 32, LONG_GROWTH = 512 };
#define FIRST_BITS UINT64_C(0x5555555555555555)

static inline uint64_t *entries_at(const struct field *field, int64_t row, int64_t word) {
    return &field->entries[row * divide_up(field->cols, LINES_PER_WORD) + word];
}

static inline uint64_t entry_bits(int64_t col) {
    return UINT64_C(3) << 2 * (col % LINES_PER_WORD);
}

/* Of the bits of a row of words, those in this word that lie before bit `end`. */
static inline uint64_t bits_before(int64_t word, int64_t end) {
    int64_t count = end - 64 * word;
    return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline int64_t line_through(struct square square, enum direction edge) {
    return edge == NORTH || edge == SOUTH ? square.col : square.row;
}

static inline int64_t depth_from(const struct field *field, struct square square,
                                 enum direction edge) {
    switch (edge) {
    case NORTH:
        return square.row;
    case SOUTH:
        return field->rows - 1 - square.row;
    case EAST:
        return field->cols - 1 - square.col;
    default:
        return square.col;
    }
}

/* Whether there is a square that way and the detector is silent. O(1). */
static inline bool may_step(const struct field *field, struct square from,
                            enum direction direction) {
    int64_t depth = depth_from(field, from, direction);
    return depth > 0 && depth <= field->edges[direction].open[line_through(from, direction)];
}

/* Only after gauntlet_mines_grow. */
static inline bool is_reached(const struct field *field, struct square square) {
    for (enum direction edge = 0; edge < DIRECTIONS; edge++)
        if (depth_from(field, square, edge) <=
            field->edges[edge].reached[line_through(square, edge)])
            return true;
    return false;
}

static inline void release_field(struct field *field) {
    gauntlet_release(field->memory);
    gauntlet_release(field->entries);
}

#define SCOPED_FIELD __attribute__((cleanup(release_field))) struct field

/* Finds the outermost mine of every line. O(area / 64). */
bool gauntlet_mines_survey(struct run *run, const struct grid *layout, struct field *field);

/* Grows the runs from a clear square until none can grow. Each square is crossed at most twice. */
bool gauntlet_mines_grow(struct run *run, struct field *field, struct square from);

/* The same, in an order that makes the runs and `entries` a spanning tree. A line without mines is
 * then open, and reached, from each edge only as far as the square where he first met it. */
bool gauntlet_mines_grow_tree(struct run *run, struct field *field, struct square from);

/* How many squares the runs cover. */
int64_t gauntlet_mines_count(const struct run *run, const struct field *field);

/* The goal must be reachable. */
bool gauntlet_mines_shortest(struct run *run, const struct field *field, struct square from,
                             struct square goal, bool with_route, struct solution *solution);

/* A route through all the `reachable` squares. The caller owns it. */
char *gauntlet_mines_tour(struct run *run, const gauntlet_instance *instance, int64_t reachable);

/* The soldier stands at `depth` on lines [first, end): extends their runs where he may. */
typedef void cross_kernel(struct edge *edge, int64_t first, int64_t end, int16_t depth);
DECLARE_KERNEL(cross_kernel, gauntlet_mines_cross);

/* How many of the columns [first, end) have a run that covers the row. */
typedef int64_t cover_kernel(const struct field *field, int64_t row, int64_t first, int64_t end);
DECLARE_KERNEL(cover_kernel, gauntlet_mines_cover);

/* Two bits for each column of the word: whether its north run covers the row, and its south run. */
typedef uint64_t covering_kernel(const struct field *field, int64_t row, int64_t word);
DECLARE_KERNEL(covering_kernel, gauntlet_mines_covering);
