/* A close look at what failed: the smallest case of each kind, the mistake, and the clues. */
#pragma once

#include "judge/inquiry/printing.h"
#include "judge/judgement.h"
#include "judge/sweep.h"

struct inquiry {
    const struct sweep *sweep; /* which has finished */
    struct judgement *judgement;

    int resume_at;
    struct {
        int resume_at;
        enum verdict kind;
    } kinds;
    struct {
        int resume_at;
        struct result result;
    } locating;
    struct reduction reduction;
    struct printing printing;
    struct diagnosis diagnosis;
    struct clue_search clue_search;
};

/* A step, as base/coroutine.h describes. The first two members must be set. */
bool inquire(struct inquiry *inquiry, struct examiner *examiner);

/* The smallest of the failing results, or NULL. */
const struct result *smallest_failure(const struct problem *problem, struct results results);
