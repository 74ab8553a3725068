/* The bears solver works on boxes: the rooms between one room and another.
 *
 * A route's total is what it pays after the box's first room. Every route crosses each
 * anti-diagonal once, so it is stored as a path: the row, within the box, after each move. */
#pragma once

#include "base/kernel.h"
#include "base/observer.h"
#include "puzzles/bears/bears.h"

#include <string.h>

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

static inline void copy_route(const struct box *box, struct route *to, const struct route *from) {
    memcpy(to->path, from->path, (size_t)(moves_across(box) + 1) * sizeof *to->path);
    to->total = from->total;
}

/* What the routes of a box have in common, leaving out those that enter a closed room. */
struct bounds {
    int64_t least, most;
    int64_t step;    /* divides the difference of any two totals */
    int64_t ceiling; /* a dearer room is closed: it is on no route that the food pays for */
};

/* Fills in the cheapest and the dearest route. O(area). */
bool gauntlet_bears_extremes(struct run *run, const struct box *box, struct route *cheapest,
                             struct route *dearest);

/* The greatest common divisor of what flipping a corner can change; 0 if all totals are equal. */
bool gauntlet_bears_step(struct run *run, const struct box *box, int64_t *step);

/* What the usual rooms of a box are like. A room above the ceiling is heavy, and one with another
 * remainder is a stray. No answer depends on how well a pattern fits; only the time does. */
struct pattern {
    int64_t ceiling, step, remainder;
};

/* Guesses the pattern from a sample of the rooms that cost no more than `food`. */
struct pattern gauntlet_bears_pattern(const struct box *box, int64_t food);

/* Takes the cheaper or the dearer door out of each room. O(side). */
void gauntlet_bears_greedy(struct run *run, const struct box *box, bool dearer,
                           struct route *route);

/* Flips corners of a route to bring it near `target`, which lies between its total and that of
 * `dearer`, without leaving its family. The result costs no more than the target, but is not always
 * the best such route. O(area). */
bool gauntlet_bears_approach(struct run *run, const struct box *box, const struct pattern *pattern,
                             struct route *route, const struct route *dearer, int64_t target);

/* What the families of routes tell. The routes of a family pay the same for heavy rooms, and their
 * totals have the same remainder. */
struct survey {
    bool complete;             /* false if there were too many families; the rest is then unset */
    int64_t target;            /* no total is above this and within the food */
    bool affords_heavy;        /* whether the food pays for some route through a heavy room */
    int64_t most_light;        /* the dearest total without a heavy room */
    struct route below, above; /* of one family, close to the target; the caller gives the paths */
};

enum { MOST_FAMILIES = 256 };

/* The memory that a survey takes for each family. */
int64_t gauntlet_bears_family_bytes(const struct box *box);

/* The food must pay for the cheapest route. O(area) for each family. */
bool gauntlet_bears_survey(struct run *run, const struct box *box, const struct pattern *pattern,
                           int64_t food, int64_t most_families, struct survey *survey);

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

/* The answer, without a route, for rooms of one byte, food below SMALL_FOOD and sides up to
 * SMALL_SIDE. With as little food as a contest gives, the whole table costs less than any shortcut.
 * O(area). */
enum { SMALL_FOOD = 248, SMALL_SIDE = 32 };
typedef int64_t small_kernel(const struct grid *grid, int64_t food);
DECLARE_KERNEL(small_kernel, gauntlet_bears_small);
