#include "judge/examiner.h"

#include "base/coroutine.h"

static bool ends_a_batch(const struct result *result) {
    return is_limit(result->outcome.ending) || result->verdict == NOT_JUDGED;
}

static void hand_out(struct examiner *examiner, const struct result *results, int64_t count) {
    struct job *jobs = ARENA_NEW(examiner->arena, struct job, count);
    for (int64_t i = 0; i < count; i++)
        jobs[i] = (struct job){results[i].test.arguments, results[i].lane, results[i].fresh};
    examiner->batch = (struct batch){
        THE_SUBMISSION, examiner->seconds, examiner->keeps_prints, jobs, count, examiner->arena};
}

static void mark(struct examiner *examiner, struct result *result) {
    const struct problem *problem = examiner->problem;
    result->verdict = verdict_for(result->outcome.ending);
    result->is_well_typed =
        conform_value(examiner->arena, &result->outcome.answer, problem->signature.result);
    if (result->outcome.ending != ANSWERED)
        return;
    if (!result->is_well_typed || !values_agree(result->outcome.answer, result->test.expected))
        result->verdict = WRONG_ANSWER;
}

/* Which jobs still ran after one that ended the batch depends on timing, so none of them counts. */
static void take_back(struct examiner *examiner, struct result *results) {
    bool counts = true;
    for (int64_t i = 0; i < examiner->batch.count; i++) {
        const struct job *job = &examiner->batch.jobs[i];
        struct cases *calls = &examiner->calls[job->lane];
        results[i].call_number = calls->count;
        results[i].outcome = counts ? job->outcome : (struct outcome){NOT_RUN};
        if (job->outcome.ending != NOT_RUN)
            ARENA_PUSH(examiner->arena, calls) = results[i].test;
        mark(examiner, &results[i]);
        counts = counts && !ends_a_batch(&results[i]);
    }
}

bool run_cases(struct examiner *examiner, struct result *results, int64_t count) {
    const struct problem *problem = examiner->problem;
    BEGIN(&examiner->running);
    for (int64_t i = 0; i < count; i++)
        if (results[i].test.expected.kind == VALUE_NONE)
            results[i].test.expected = problem->methods->answer(problem, results[i].test.arguments);
    hand_out(examiner, results, count);
    PAUSE(&examiner->running);
    take_back(examiner, results);
    END(&examiner->running);
}

bool run_cases_fairly(struct examiner *examiner, struct result *results, int64_t count) {
    __auto_type self = &examiner->fairly;
    BEGIN(self);
    for (self->next = 0; self->next < count; results[self->next].fresh = true) {
        AWAIT(self, run_cases(examiner, results + self->next, count - self->next));
        while (self->next < count && !ends_a_batch(&results[self->next]))
            self->next++;
        if (self->next == count || !is_limit(results[self->next].outcome.ending) ||
            !results[self->next].outcome.earlier)
            break;
    }
    END(self);
}

struct cases earlier_calls(const struct examiner *examiner, const struct result *result) {
    int64_t count = min64(result->outcome.earlier, result->call_number);
    return (struct cases){examiner->calls[result->lane].items + result->call_number - count, count};
}
