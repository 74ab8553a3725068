#include "judge/examiner.h"

#include "base/coroutine.h"

#include <stdlib.h>
#include <string.h>

void set_up_examiner(struct examiner *examiner, struct arena *arena, const struct problem *problem,
                     double seconds) {
    *examiner = (struct examiner){problem, arena, THE_SUBMISSION, seconds,
                                  .oracle = {problem, arena, &examiner->batch, seconds}};
}

static int compare_items(const void *a, const void *b) {
    return compare_values(*(const struct value *)a, *(const struct value *)b);
}

static struct value sorted(struct arena *arena, struct value list) {
    list = copy_value(arena, list);
    if (list.count)
        qsort(list.items, (size_t)list.count, sizeof *list.items, compare_items);
    return list;
}

bool are_same_answer(const struct problem *problem, struct value a, struct value b) {
    SCOPED_ARENA scratch = {0};
    return values_agree(a, b) ||
           (problem->in_any_order && values_agree(sorted(&scratch, a), sorted(&scratch, b)));
}

/* ---- Running ---- */

static bool is_runnable(const struct result *result) {
    return result->test.state == SOLVED || result->test.state == BEYOND_REACH;
}

static bool ends_a_batch(const struct result *result) {
    return ends_batch(&result->outcome) || result->verdict == NOT_JUDGED;
}

/* Returns false if there is nothing to run. */
static bool hand_out(struct examiner *examiner, struct result *results, int64_t count) {
    struct batch *batch = &examiner->batch;
    *batch = (struct batch){examiner->solution,
                            examiner->seconds,
                            examiner->keeps_prints,
                            ARENA_NEW(examiner->arena, struct job, count),
                            0,
                            examiner->arena};
    for (struct result *result = results; result < results + count; result++) {
        *result = (struct result){result->test, result->lane, result->fresh, .verdict = NOT_JUDGED};
        if (is_runnable(result))
            batch->jobs[batch->count++] =
                (struct job){result->test.arguments, result->lane, result->fresh};
    }
    return batch->count > 0;
}

/* An answer that the checker has yet to see is taken to be right. */
static void mark(struct examiner *examiner, struct result *result) {
    const struct problem *problem = examiner->problem;
    struct value *answer = &result->outcome.answer;
    result->verdict = verdict_for(result->outcome.ending);
    result->is_well_typed = conform_value(examiner->arena, answer, problem->signature.result);
    if (result->outcome.ending != ANSWERED || result->test.state != SOLVED)
        return;
    if (!result->is_well_typed ||
        !(problem->has_checker ? fits_type(*answer, problem->signature.result)
                               : are_same_answer(problem, *answer, result->test.expected)))
        result->verdict = WRONG_ANSWER;
}

/* Which jobs still ran after one that ended the batch depends on timing, so none of them counts. */
static void take_back(struct examiner *examiner, struct result *results, int64_t count) {
    const struct job *job = examiner->batch.jobs;
    bool counts = true;
    for (struct result *result = results; result < results + count; result++) {
        if (!is_runnable(result))
            continue;
        struct cases *calls = &examiner->calls[job->lane];
        result->call_number = calls->count;
        if (job->outcome.ending != NOT_RUN && examiner->solution == THE_SUBMISSION)
            ARENA_PUSH(examiner->arena, calls) = result->test;
        if (counts)
            result->outcome = job->outcome;
        mark(examiner, result);
        counts = counts && !ends_a_batch(result);
        job++;
    }
}

/* ---- The checker ---- */

static bool awaits_checker(const struct examiner *examiner, const struct result *result) {
    return examiner->problem->has_checker && result->verdict == ACCEPTED &&
           result->test.state == SOLVED;
}

static bool ask_checker(struct examiner *examiner, const struct result *results, int64_t count) {
    struct job *jobs = begin_batch(&examiner->oracle, THE_CHECKER, count, examiner->oracle.seconds);
    examiner->batch.count = 0;
    for (const struct result *result = results; result < results + count; result++) {
        if (!awaits_checker(examiner, result))
            continue;
        struct value given = result->test.arguments,
                     all = new_sequence(examiner->arena, VALUE_LIST, given.count + 2);
        memcpy(all.items, given.items, (size_t)given.count * sizeof *all.items);
        all.items[given.count] = result->outcome.answer;
        all.items[given.count + 1] = result->test.expected;
        jobs[examiner->batch.count++].arguments = all;
    }
    return examiner->batch.count > 0;
}

/* An answer on which the checker raises an error is wrong, as when it holds a bad index. */
static void take_checks(struct examiner *examiner, struct result *results, int64_t count) {
    struct job *job = examiner->batch.jobs;
    for (struct result *result = results; result < results + count; result++) {
        if (!awaits_checker(examiner, result))
            continue;
        struct outcome *check = &job++->outcome;
        bool raised = check->ending == CRASHED && !check->failed_to_load;
        if (!raised && !conform_value(examiner->arena, &check->answer, (struct type){TYPE_BOOL}))
            blame_problem(&examiner->oracle,
                          (struct problem_fault){check->ending == ANSWERED
                                                     ? "must return true or false"
                                                     : "does not finish",
                                                 THE_CHECKER, result->test, *check});
        else if (raised || !check->answer.integer)
            result->verdict = WRONG_ANSWER;
        if (raised && examiner->solution == THE_REFERENCE)
            blame_problem(&examiner->oracle,
                          (struct problem_fault){"crashes on the reference's own answer",
                                                 THE_CHECKER, result->test, *check});
    }
}

/* ---- The steps ---- */

/* A limit counts only if it is the real one, and was reached in a new process. */
static void keep_record(struct examiner *examiner, const struct result *results, int64_t count) {
    for (const struct result *result = results; result < results + count; result++)
        if (examiner->solution == THE_SUBMISSION && has_run(result) &&
            !(is_limit(result->outcome.ending) &&
              (result->outcome.earlier || examiner->seconds < examiner->oracle.seconds)))
            ARENA_PUSH(examiner->arena, &examiner->record) =
                memcpy(ARENA_NEW(examiner->arena, struct result, 1), result, sizeof *result);
}

bool run_cases(struct examiner *examiner, struct result *results, int64_t count) {
    __auto_type self = &examiner->running;
    BEGIN(self);
    self->cases = (struct case_list){0};
    for (int64_t i = 0; i < count; i++)
        if (results[i].test.state == UNSETTLED)
            ARENA_PUSH(examiner->arena, &self->cases) = &results[i].test;
    AWAIT(self, settle_cases(&examiner->oracle, self->cases));
    if (!hand_out(examiner, results, count))
        FINISH(self);
    PAUSE(self);
    take_back(examiner, results, count);
    if (examiner->problem->has_checker && ask_checker(examiner, results, count)) {
        PAUSE(self);
        take_checks(examiner, results, count);
    }
    keep_record(examiner, results, count);
    END(self);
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

static void take_audit(struct examiner *examiner, const struct result *result) {
    struct problem_fault fault = {NULL, THE_REFERENCE, result->test, result->outcome};
    if (!has_failed(result) || is_limit(result->outcome.ending) || result->outcome.overflowed_stack)
        return;
    if (result->verdict != WRONG_ANSWER) {
        fault.cause = "crashes";
    } else if (result->test.line && !values_agree(result->outcome.answer, result->test.expected)) {
        fault.cause = "contradicts this example";
    } else if (examiner->problem->has_checker) {
        fault.part = THE_CHECKER;
        fault.cause = "refuses the reference's own answer";
    } else {
        fault.cause =
            "gives two different answers to one case. It may keep something from one call "
            "to the next, such as a global memo";
    }
    blame_problem(&examiner->oracle, fault);
}

bool audit_reference(struct examiner *examiner, struct test_case test, bool fresh) {
    __auto_type self = &examiner->auditing;
    BEGIN(self);
    if (examiner->problem->methods->answer || examiner->oracle.lacks_reference)
        FINISH(self);
    self->result = (struct result){test, .fresh = fresh};
    examiner->solution = THE_REFERENCE;
    AWAIT(self, run_cases(examiner, &self->result, 1));
    examiner->solution = THE_SUBMISSION;
    take_audit(examiner, &self->result);
    END(self);
}

struct cases earlier_calls(const struct examiner *examiner, const struct result *result) {
    int64_t count = min64(result->outcome.earlier, result->call_number);
    return (struct cases){examiner->calls[result->lane].items + result->call_number - count, count};
}
