/* Running a solution through a plan: the small cases, the ladders, and then the larger cases. */
#pragma once

#include "judge/checking.h"
#include "judge/climb.h"
#include "value/set.h"

struct sweep {
    const struct plan *plan;
    bool is_program;
    bool has_checked_build;
    bool stops_at_failure;
    bool is_scored;

    struct results ran; /* the plan's cases that ran, and the rungs that failed */
    struct result
        checked; /* the smallest on which the checked build found a fault, if it has run */
    struct climb climb;
    bool is_partial; /* it ran out of time after a failure */
    const char *stage;
    int64_t next; /* the first of the plan's cases that has been neither run nor passed over */

    int resume_at;
    struct value_set failed;
    struct result *results; /* one for each case of the plan */
    bool is_cut_short;      /* a case reached a limit, so larger ones are pointless */
    struct {
        int resume_at;
        int64_t count, failures, lost_processes;
    } band;
    struct checking checking;
};

/* A step, as base/coroutine.h describes. The first five members must be set. */
bool sweep_plan(struct sweep *sweep, struct examiner *examiner);
