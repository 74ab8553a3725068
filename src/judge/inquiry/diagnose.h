/* Naming the mistake. No name is better than a wrong one. */
#pragma once

#include "judge/examiner.h"
#include "judge/plan/plan.h"

/* These two can be made in any problem. */
extern const struct known_mistake keeps_state, no_route_value;

/* Whether all that is known is that the solution gives the mistake's answers. */
bool rests_on_answers(const struct known_mistake *mistake);

enum { MOST_NAMED = 3 };

struct named_mistakes {
    const struct known_mistake *items[MOST_NAMED]; /* the main one first */
    int count;
};

struct diagnosis {
    struct results results; /* all have run */
    const struct plan *plan;
    bool is_partial;             /* some cases were passed over for lack of time */
    struct named_mistakes named; /* together they account for all the results */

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
