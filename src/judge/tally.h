/* The evidence for a score: how a solution did in each group of the plan's cases.
 *
 * A sweep goes from small to large and stops early, so the cases that it ran are no fair sample.
 * A tally walks through each group in a fixed, scattered order, runs what the sweep passed over,
 * and counts only as far as it got. */
#pragma once

#include "judge/examiner.h"
#include "judge/plan/plan.h"

enum group {
    GROUP_EXAMPLES,
    GROUP_TINIEST,
    GROUP_TINY,
    GROUP_SMALL,
    GROUP_MEDIUM,
    GROUP_LARGE,
    GROUPS
};

struct answer_counts {
    int64_t compared, right;
    int64_t guessed; /* how many of them the best constant answer gets right */
};

struct group_tally {
    int64_t least_size, most_size; /* of its cases; this means nothing for the examples */
    enum verdict fault;            /* of the first failure that is charged to it, or ACCEPTED */
    bool has_limit;                /* one of those failures was a limit */
    bool is_forfeit;               /* it is too large for a solution that has reached a limit */
    int64_t tried, passed;         /* a case without a known answer passes unless it crashes */
    struct answer_counts answers;
};

struct tally {
    struct group_tally groups[GROUPS];
    struct answer_counts answers; /* from the tiny group up, and without the limits */
};

struct tallying {
    const struct plan *plan;
    struct result *results; /* one for each case of the plan, whether it has run or not */
    struct judgement *judgement;

    int resume_at;
    enum group group;
    struct result_list {
        struct result **items;
        int64_t count;
    } order, counted, answered;
    int64_t next, runs;
};

/* Whether a case is among the smallest that the problem has. */
bool is_tiniest(const struct problem *problem, struct value arguments);

/* A step, as base/coroutine.h describes, which sets the judgement's tally. The first three members
 * must be set. */
bool take_tally(struct tallying *tallying, struct examiner *examiner);
