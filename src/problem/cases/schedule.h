/* Which cases a solution is tried on, for a puzzle or a problem file alike. */
#pragma once

#include "base/random.h"
#include "problem/problem.h"
#include "value/set.h"

/* Adds different valid cases to `plan`, in any order, until it has `options->count` or there are no
 * more to be had. The same options give the same cases. */
void plan_cases(const struct problem *problem, struct arena *arena,
                const struct plan_options *options, struct cases *plan);

/* How many cases it takes to give every value to each number that has a small range. */
int64_t count_swept_values(const struct problem *problem);

/* Lowers a size until its cases have no more than that many cells, with the pin if there is one. */
int64_t size_within(const struct signature *signature, const struct limits *limits, int64_t size,
                    const struct pin *pin, int64_t cells);

/* The largest size up to `most_size` at which a solution is timed. */
static inline int64_t timed_size(const struct problem *problem, int64_t most_size) {
    return max64(
        size_within(&problem->signature, problem->limits, most_size, NULL, MOST_TIMED_CELLS),
        min64(problem->least_size, most_size));
}

/* ---- For a problem's methods ---- */

/* A number or length with no more values than this is given each of them. */
enum { MOST_SWEPT = 256 };

struct schedule {
    const struct problem *problem;
    struct arena *arena;
    const struct plan_options *options;
    struct cases *plan;
    struct range sizes;

    struct arena *lasting; /* for as long as the schedule lives */
    struct value_set seen;
    struct random random;
    int64_t cells; /* of the cases that it has added, apart from the few largest */
    int64_t longest[MOST_PARAMETERS][MOST_LEVELS];
    bool is_owed[MOST_PARAMETERS][MOST_SWEPT]; /* no case has had this swept value yet */
    int64_t reserved;                          /* the room that is kept for those values */
};

/* Adds a copy of a valid case, unless the plan is full or has it already, or it is too large. */
bool offer_case(struct schedule *schedule, struct value arguments, const char *shape);

/* Offers a small case of any shape with that pin. */
void offer_pinned(struct schedule *schedule, struct pin pin);

/* Offers a case of that shape and size. */
void offer_shaped(struct schedule *schedule, const char *shape, int64_t size);
