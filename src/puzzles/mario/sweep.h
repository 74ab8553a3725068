/* The table over (space, mushrooms eaten), computed one band of lanes at a time.
 *
 * Lane l of band b has eaten b * lanes + l mushrooms. A sweep goes left to right with one vector
 * for each space. Eating moves a value up one lane, or out of the band into the carry, which the
 * next band starts from.
 *
 * A value is the actions to spare out of a budget, plus one. So 0 means "cannot stand here", a
 * mask erases it, and a budget that fits 16 bits can never overflow them. */
#pragma once

#include "base/kernel.h"
#include "puzzles/mario/mario.h"

enum {
    CHUNK = 256, /* spaces between two looks at what is still worth sweeping */
    GROUP = 4,
    MOST_LANES = WIDEST_VECTOR / 2,
};

/* The latest rows of vectors, for reading a fixed distance back. */
struct ring {
    void *memory;
    char *rows;   /* aligned */
    int64_t mask; /* rows - 1 */
    int64_t lag[GROUP];
};

/* Each lane jumps its own distance, so each reads its own earlier row. Two rings do that in eight
 * loads: `stood` delays a lane by its place in its group of four, `flying` by its group's jump. */
struct lanes {
    int count, width; /* width in bytes: 2 or 4 */
    struct ring stood, flying;
    int64_t swept; /* spaces since the band's first */
};

/* Sweeps `count` spaces. Takes the carry into the band and leaves the carry out of it. `peaks`
 * gets each lane's best arrival, spikes included. */
typedef void lanes_kernel(struct lanes *lanes, const uint8_t *cells, int32_t *carry, int64_t count,
                          int32_t *peaks);
DECLARE_KERNEL(lanes_kernel, gauntlet_mario_lanes);

/* What a band starts from: the carry on spaces [first, end). */
struct band {
    int64_t index, first, end;
};

struct sweep {
    struct run *run;
    struct landscape land; /* with jump and boost cut to the length */
    uint8_t *cells;        /* by space */
    int32_t *carry;        /* by space */
    int32_t *least_jump;   /* for each chunk: with less, some wall ahead cannot be cleared */
    int64_t least_jump_at_start, widest_wall;
    struct lanes lanes;

    int64_t budget;
    int32_t best;  /* the best value at the end so far, or 0 */
    int64_t eaten; /* on the way to it */
    struct waypoint {
        int64_t space, eaten, actions;
    } front; /* roughly the furthest point of the last band that carried anything */
};

static inline int64_t jump_after(const struct sweep *sweep, int64_t eaten) {
    return sweep->land.jump + eaten * sweep->land.boost;
}

/* Whether that many actions could go that far, if each were a jump onto a mushroom. */
static inline bool could_cover(int64_t actions, int64_t jump, double boost, int64_t distance) {
    double count = (double)actions; /* exact until far beyond any distance */
    return actions >= 0 &&
           count * (double)jump + count * (count - 1) / 2 * boost >= (double)distance;
}

bool gauntlet_mario_prepare(struct run *run, const struct landscape *land, struct sweep *sweep);
void gauntlet_mario_release(struct sweep *sweep);
#define SCOPED_SWEEP __attribute__((cleanup(gauntlet_mario_release))) struct sweep

/* Starts over, looking for routes of at most `budget` actions. Returns the first band. */
struct band gauntlet_mario_begin(struct sweep *sweep, int64_t budget);

/* Sweeps the band as far as space `last`, and turns it into the next one, which is empty if
 * nothing is worth carrying. With `record`, the ring `stood` keeps every row. */
bool gauntlet_mario_sweep(struct sweep *sweep, struct band *band, int64_t last, bool record);

/* After a sweep has found the best answer: a route with that many actions. The caller owns it. */
char *gauntlet_mario_route(struct sweep *sweep, int64_t actions);
