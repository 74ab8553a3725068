/* Settling the candidates without waiting long for a validator. One that compares every pair of
 * items is natural, and is as slow as a brute force, so it has a reach just as the reference does.
 */
#include "base/coroutine.h"
#include "judge/plan/planner.h"

#include <math.h>

void renew_allowance(struct planner *planner) {
    planner->allowance = (struct allowance){.seconds = 2 * planner->request.seconds};
}

void charge_validator(struct planner *planner) {
    const struct batch *batch = &planner->examiner.batch;
    struct allowance *allowance = &planner->allowance;
    if (batch->solution != THE_VALIDATOR || planner->oracle->must_answer)
        return;
    for (const struct job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        struct extent extent = extent_of(job->arguments);
        /* A case may take an eighth of what is left, so the reach closes in as the time goes. */
        double share = fmax(allowance->seconds / 8, planner->request.seconds / 1000);
        /* The first call in a process may be slow only because it imports something. */
        double seconds = job->outcome.earlier ? job->outcome.seconds : 0;
        allowance->seconds -= seconds;
        if (ends_batch(&job->outcome) || seconds > share)
            note_too_much(planner->arena, &allowance->reach, extent);
        else
            ARENA_PUSH(planner->arena, &allowance->reach.answered) = extent;
        if (ends_batch(&job->outcome))
            return;
    }
}

/* Lists the next few candidates that are within the validator's reach, and leaves out those that
 * are not. Returns false if there are no more. */
static bool list_next_few(struct planner *planner) {
    enum { FEW = 16, MOST_CELLS = 2000 };
    __auto_type self = &planner->settling;
    bool is_validated = planner->plan.problem->has_validator;
    planner->listed = (struct case_list){0};
    for (int64_t cells = 0; self->next < planner->candidates.count; self->next++) {
        if (is_validated && (planner->listed.count == FEW || cells > MOST_CELLS))
            break;
        struct test_case *test = &planner->candidates.items[self->next];
        struct extent extent = extent_of(test->arguments);
        if (is_beyond_reach(&planner->allowance.reach, &extent)) {
            test->state = LEFT_OUT;
            continue;
        }
        cells += count_cells(test->arguments);
        ARENA_PUSH(planner->arena, &planner->listed) = test;
    }
    return planner->listed.count > 0;
}

bool settle_candidates(struct planner *planner) {
    __auto_type self = &planner->settling;
    BEGIN(self);
    for (self->next = 0; list_next_few(planner);)
        AWAIT(self, settle_cases(planner->oracle, planner->listed));
    END(self);
}
