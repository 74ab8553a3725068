/* The bears solver works on boxes: the rooms between one room and another.
 *
 * A route's total is what it pays after the box's first room. Every route crosses each
 * anti-diagonal once, so it is stored as a path: the row, within the box, after each move. */
#pragma once

#include "base/kernel.h"
#include "base/observer.h"
#include "puzzles/bears/bears.h"

struct box {
    const struct grid *grid;
    struct square first;
    int64_t rows, cols;
};

static inline int64_t moves_across(const struct box *box) {
    return box->rows + box->cols - 2;
}

/* The cost of the room in that row, `moves` from the first. */
static inline int64_t cost_on_diagonal(const struct box *box, int64_t moves, int64_t row) {
    return grid_at(box->grid, box->first.row + row, box->first.col + moves - row);
}

/* Tells the observer of rooms along a row, counted within the box. */
static inline void enter_rooms(struct run *run, const struct box *box, int64_t row, int64_t col,
                               int64_t count) {
    enter_stretch(run, (struct square){box->first.row + row, box->first.col + col}, count, false);
}

struct route {
    int32_t *path; /* moves_across + 1 entries */
    int64_t total;
};

/* What all the totals of a box have in common. */
struct bounds {
    int64_t least, most;
    int64_t step; /* divides the difference of any two */
};

/* Fills in the cheapest and the dearest route. O(area). */
bool gauntlet_bears_extremes(struct run *run, const struct box *box, struct route *cheapest,
                             struct route *dearest);

/* The greatest common divisor of what flipping a corner can change; 0 if all totals are equal. */
bool gauntlet_bears_step(struct run *run, const struct box *box, int64_t *step);

/* Flips corners of the cheapest route to bring it near `target`, which is below the dearest
 * total. The result costs no more than that, but is not always the best such route. O(area). */
bool gauntlet_bears_approach(struct run *run, const struct box *box, struct route *route,
                             const struct route *dearest, int64_t target);

/* Where a route crosses the middle anti-diagonal, and what it pays up to and after that room. */
struct crossing {
    bool found;
    struct square room; /* within the box */
    int64_t before, after;
};

/* Finds the dearest route with a total in [floor, target], if any. `known` is any route at all.
 * Both ends of the range are totals that the bounds' step allows. */
bool gauntlet_bears_meet(struct run *run, const struct box *box, const struct bounds *bounds,
                         const struct route *known, int64_t floor, int64_t target,
                         struct crossing *best);

/* The answer, without a route, for food below SMALL_FOOD and sides up to SMALL_SIDE. With as little
 * food as a contest gives, the whole table costs less than any shortcut. O(area). */
enum { SMALL_FOOD = 256, SMALL_SIDE = 32 };
typedef int64_t small_kernel(const struct grid *grid, int64_t food);
DECLARE_KERNEL(small_kernel, gauntlet_bears_small);
