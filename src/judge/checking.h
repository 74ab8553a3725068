/* Running cases again in the checked build. That build is slower and needs more memory, so nothing
 * but a fault that it names is held against the solution. */
#pragma once

#include "judge/examiner.h"

struct checking {
    struct results chosen;
    bool is_program;
    bool are_large; /* then a fault counts only if it comes in a new process too */

    struct result fault; /* the first that was found; otherwise it has not run */

    int resume_at;
    int64_t next, count;
};

/* These choose among the results of the plain build. */
struct checking choose_small(struct arena *arena, struct results ran, bool is_program);
struct checking choose_large(const struct examiner *examiner, struct results ran,
                             struct results rungs, bool is_program);

/* A step, as base/coroutine.h describes. */
bool run_checked(struct checking *checking, struct examiner *examiner);
