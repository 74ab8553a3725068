#include "judge/trial.h"

#include "base/coroutine.h"
#include "judge/inquiry/inquiry.h"

struct trial {
    int resume_at;
    struct examiner examiner;
    struct sweep sweep;
    struct inquiry inquiry;
    struct judgement judgement;
};

struct trial *open_trial(struct arena *arena, const struct plan *plan,
                         const struct trial_options *options) {
    struct trial *trial = ARENA_NEW(arena, struct trial, 1);
    trial->sweep = (struct sweep){plan, options->is_program, options->has_checked_build,
                                  options->stops_at_failure, options->is_scored};
    trial->inquiry = (struct inquiry){&trial->sweep, &trial->judgement};
    set_up_examiner(&trial->examiner, arena, plan->problem, options->seconds);
    trial->examiner.tick = options->tick;
    trial->examiner.keeps_prints = plan->is_given && !options->stops_at_failure;
    for (int64_t i = 0; i < plan->too_much.count; i++)
        ARENA_PUSH(arena, &trial->examiner.oracle.reach.too_much) = plan->too_much.items[i];
    return trial;
}

/* Returns false if some call could not be made, which casts doubt on all the others. */
static bool take_sweep(struct trial *trial) {
    const struct sweep *sweep = &trial->sweep;
    struct judgement *judgement = &trial->judgement;
    SCOPED_TEXT prints = {0};
    *judgement = (struct judgement){
        .cases = sweep->ran.count, .results = sweep->ran, .growth = sweep->climb.growth};
    for (int64_t i = 0; i < sweep->ran.count; i++) {
        const struct result *result = &sweep->ran.items[i];
        if (result->verdict == NOT_JUDGED || result->verdict == COMPILE_ERROR) {
            const struct outcome *outcome = &result->outcome;
            *judgement = (struct judgement){result->verdict,
                                            outcome->trace ? outcome->trace : outcome->text};
            return false;
        }
        bool failed_check = has_run(&sweep->checked) &&
                            result->test.arguments.items == sweep->checked.test.arguments.items;
        judgement->passed += !has_failed(result) && !failed_check;
        text_add(&prints, result->outcome.prints ? result->outcome.prints : "");
    }
    judgement->prints = prints.length ? arena_text(trial->examiner.arena, &prints) : NULL;
    return true;
}

static void take_any_failure(struct trial *trial) {
    const struct result *failing = smallest_failure(trial->examiner.problem, trial->sweep.ran);
    trial->judgement.smallest.result = failing ? *failing : trial->sweep.checked;
    trial->judgement.verdict = trial->judgement.smallest.result.verdict;
}

static bool conduct(struct trial *trial) {
    BEGIN(trial);
    AWAIT(trial, sweep_plan(&trial->sweep, &trial->examiner));
    if (!take_sweep(trial))
        FINISH(trial);
    trial->sweep.stage = "shrinking";
    if (trial->sweep.stops_at_failure)
        take_any_failure(trial);
    else
        AWAIT(trial, inquire(&trial->inquiry, &trial->examiner));
    END(trial);
}

struct batch *next_batch(struct trial *trial) {
    bool is_waiting = conduct(trial);
    struct problem_fault fault = trial->examiner.oracle.fault;
    if (fault.cause)
        trial->judgement = (struct judgement){NOT_JUDGED, .fault = fault};
    return is_waiting && !fault.cause ? &trial->examiner.batch : NULL;
}

const char *trial_stage(const struct trial *trial, double *fraction) {
    *fraction = (double)trial->sweep.next / (double)max64(trial->sweep.plan->cases.count, 1);
    return trial->sweep.stage;
}

struct judgement close_trial(struct trial *trial) {
    release_reduction(&trial->inquiry.reduction);
    return trial->judgement;
}
