/* Watching a solver work. Without an observer in the run, all of this costs next to nothing. */
#pragma once

#include "base/grid.h"

/* Roughly two seconds of it. */
#define MOST_EFFORT INT64_C(1500000000)

/* FILLED follows a visit that has settled an entry of a table. */
enum event { ENTERED, FILLED, BACKED_OUT, FOUND_BEST };

/* The value of a visit that stands for many states at once. */
#define NO_VALUE INT64_MIN

struct observer {
    int64_t visited;
    int64_t reads; /* counted only in a puzzle whose visits differ in cost */
    int64_t work,
        budget;     /* in visits, or what takes as long; past the budget the solver gives up */
    int64_t effort; /* all the work of keep_going, which is what bounds the fast solvers */
    bool gave_up;
    /* `value` is the state's number, such as the food left or J; for FILLED, the entry; for
     * FOUND_BEST, the answer so far. */
    void (*see)(struct observer *observer, enum event event, struct square at, int64_t value);
};

static inline bool give_up(struct run *run) {
    run->observer->gave_up = true;
    return FAIL(run, GAUNTLET_TOO_LARGE, "gave up at the step budget");
}

/* Accounts for work that is not a visit. False: the solver must stop. */
static inline bool spend(struct run *run, int64_t work) {
    struct observer *observer = run->observer;
    if (observer && (observer->work += work) > observer->budget)
        return give_up(run);
    return keep_going(run, 10 * work, 0, 1);
}

static inline void tell(struct run *run, enum event event, struct square at, int64_t value) {
    if (run->observer && event == ENTERED)
        run->observer->visited++;
    if (run->observer && run->observer->see)
        run->observer->see(run->observer, event, at, value);
}

/* One read fetches a cell, or a whole word or vector of them. */
static inline void count_reads(const struct run *run, int64_t count) {
    if (run->observer)
        run->observer->reads += count;
}

/* Counts a visit to a state. False: the solver must stop. */
static inline bool enter(struct run *run, struct square at, int64_t value) {
    if (!spend(run, 1))
        return false;
    tell(run, ENTERED, at, value);
    return true;
}

/* For the fast solvers, which take a stretch of cells at once. */
static inline void enter_stretch(struct run *run, struct square first, int64_t count,
                                 bool downwards) {
    if (run->observer && !run->observer->see)
        run->observer->visited += count;
    for (int64_t i = 0; run->observer && run->observer->see && i < count; i++)
        tell(run, ENTERED, (struct square){first.row + i * downwards, first.col + i * !downwards},
             NO_VALUE);
}
