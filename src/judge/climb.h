/* Running a solution up the plan's ladders, to find where it gets too slow and how its time grows.
 */
#pragma once

#include "judge/examiner.h"
#include "judge/growth.h"
#include "judge/plan/plan.h"

struct climb {
    const struct plan *plan;
    bool is_program;
    bool is_rough; /* its growth will not be shown, so no timing is repeated */

    struct results results; /* of every rung that ran */
    struct growth growth;   /* on the ladder that is worst for it */
    /* If a rung reached a limit, the largest size at which the solution was still quick. */
    int64_t quick_size;

    int resume_at, ladder, repeat, rung;
    struct growth *ladders;
    int64_t *next_rungs; /* of each ladder; past its top once it has been given up */
    struct result result;
};

/* A step, as base/coroutine.h describes. The first three members must be set. */
bool climb_ladders(struct climb *climb, struct examiner *examiner);
