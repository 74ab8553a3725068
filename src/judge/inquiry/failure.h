/* From a case that failed among many to a small one that fails reliably. */
#pragma once

#include "judge/examiner.h"
#include "judge/inquiry/regenerate.h"
#include "judge/shrink/shrink.h"

struct failure {
    struct result result; /* has not run if there is no failure */
    struct cases calls;   /* what the same process must be given first, if anything */
    enum {
        FAILS_ALONE,
        FAILS_AFTER_CALLS,
        FAILED_ONCE, /* by chance, or for a reason that could not be found */
    } reliability;
};

struct reduction {
    struct failure failure;
    int64_t least_size; /* it is not shrunk below this */
    bool may_shrink;

    int resume_at;
    struct result again;
    struct {
        int resume_at;
        struct regeneration regeneration;
        struct shrinker shrinker;
        struct result best, candidate;
        int64_t cost;
        double usual_limit;
    } shrinking;
    struct {
        int resume_at, repeat;
        int64_t first, length, cost;
        struct results run;
    } calling;
};

/* A step, as base/coroutine.h describes. It repeats the failure in a new process. If it fails there
 * too it is shrunk, and otherwise the earlier calls that bring it about are looked for. */
bool reduce_failure(struct reduction *reduction, struct examiner *examiner);

void release_reduction(struct reduction *reduction);
