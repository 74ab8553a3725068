/* Naming the mistake. No name is better than a wrong one. */
#pragma once

#include "judge/examiner.h"

/* For a failure that needs earlier calls. */
extern const struct known_mistake keeps_state;

struct diagnosis {
    struct results results;              /* all have run */
    const struct known_mistake *mistake; /* the one that accounts for them all, or NULL */

    int resume_at, next, matches;
    struct {
        int resume_at;
        bool agrees;
        struct results sample, trial;
        int64_t done;
    } mimicry;
};

/* A step, as base/coroutine.h describes. */
bool diagnose(struct diagnosis *diagnosis, struct examiner *examiner);
