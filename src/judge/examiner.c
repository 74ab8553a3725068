#include "judge/examiner.h"

#include "base/coroutine.h"
#include "judge/checker.h"
#include "judge/validity.h"
#include "value/calls.h"
#include "value/notation.h"
#include "value/unordered.h"

#include <math.h>
#include <string.h>

void set_up_examiner(struct examiner *examiner, struct arena *arena, const struct problem *problem,
                     double seconds) {
    *examiner = (struct examiner){problem,
                                  arena,
                                  THE_SUBMISSION,
                                  seconds,
                                  .oracle = {problem, arena, &examiner->batch, seconds},
                                  .patience = {seconds, .deadline = INFINITY}};
}

bool are_same_result(const struct problem *problem, struct value a, struct value b) {
    return agree_loosely(a, b, problem->leeway,
                         problem->in_any_inner_order ? MOST_LEVELS : problem->in_any_order);
}

bool are_same_answer(const struct problem *problem, struct value a, struct value b) {
    if (problem->is_contest && a.kind == VALUE_STRING && b.kind == VALUE_STRING)
        return !words_differ(a, b, problem->leeway, (struct word[2]){0});
    if (!is_class(&problem->signature))
        return are_same_result(problem, a, b);
    bool are_same = a.kind == b.kind && a.count == b.count;
    for (int i = 0; are_same && i < a.count; i++)
        are_same = are_same_result(problem, a.items[i], b.items[i]);
    return are_same;
}

/* ---- Marking ---- */

/* What is left of a value once it has been printed and read back. */
static struct value as_printed(struct arena *arena, const struct problem *problem,
                               struct value value, struct value like) {
    SCOPED_TEXT text = {0};
    struct value read;
    write_printed(&text, value);
    return read_printed_like(arena, text_string(&text), problem->signature.result, like,
                             !problem->in_any_order, &read)
               ? read
               : value;
}

/* Output cannot show everything, such as an empty word in a row. If either answer was printed, and
 * the two would look the same, the solution's is taken to be the right one. */
static void allow_for_printing(struct examiner *examiner, struct result *result) {
    const struct problem *problem = examiner->problem;
    const struct test_case *test = &result->test;
    struct type type = problem->signature.result;
    struct value like = test->was_printed ? (struct value){VALUE_NONE} : test->expected, read;
    struct value *answer = &result->outcome.answer;
    if (!(result->outcome.output || test->was_printed) || values_agree(*answer, test->expected))
        return;
    if (result->outcome.output && read_printed_like(examiner->arena, result->outcome.output, type,
                                                    like, !problem->in_any_order, &read))
        *answer = read;
    SCOPED_ARENA scratch = {0};
    if (conform_value(examiner->arena, answer, type) &&
        are_same_answer(problem, as_printed(&scratch, problem, *answer, like),
                        as_printed(&scratch, problem, test->expected, like)))
        *answer = test->expected;
}

/* An answer that the checker has yet to see is taken to be right. */
static void mark(struct examiner *examiner, struct result *result) {
    const struct problem *problem = examiner->problem;
    struct value *answer = &result->outcome.answer;
    bool is_compared = result->outcome.ending == ANSWERED && result->test.state == SOLVED;
    if (is_compared && result->test.expected.kind != VALUE_NONE && !is_class(&problem->signature) &&
        !problem->is_contest)
        allow_for_printing(examiner, result);
    result->verdict = verdict_for(result->outcome.ending);
    result->is_well_typed =
        conform_answer(examiner->arena, &problem->signature, result->test.arguments, answer);
    if (is_compared &&
        !(result->is_well_typed &&
          (problem->has_checker ? answer_fits(&problem->signature, result->test.arguments, *answer)
                                : are_same_answer(problem, *answer, result->test.expected))))
        result->verdict = WRONG_ANSWER;
    /* It takes no reference to see that None is wrong. A float may only show a type too narrow. */
    if (examiner->oracle.lacks_reference && result->outcome.ending == ANSWERED &&
        !result->is_well_typed && answer->kind != VALUE_FLOAT)
        result->verdict = WRONG_ANSWER;
}

static bool awaits_checker(const struct result *result) {
    return result->verdict == ACCEPTED && result->test.state == SOLVED;
}

static bool ask_checker(struct examiner *examiner, const struct result *results, int64_t count) {
    begin_checks(&examiner->oracle, count);
    for (const struct result *result = results; result < results + count; result++)
        if (awaits_checker(result))
            add_check(&examiner->oracle, &result->test, result->outcome.answer);
    return examiner->batch.count > 0;
}

static void take_checks(struct examiner *examiner, struct result *results, int64_t count) {
    struct job *job = examiner->batch.jobs;
    for (struct result *result = results; result < results + count; result++) {
        if (!awaits_checker(result))
            continue;
        struct outcome *check = &job++->outcome;
        /* A case that is too large for Valid may well be so for the checker. */
        if (check->ending == NOT_RUN || (is_limit(check->ending) && result->test.is_unchecked)) {
            result->test.state = BEYOND_REACH;
            examiner->has_skipped = true;
        } else if (!take_check(&examiner->oracle, &result->test, check)) {
            result->verdict = WRONG_ANSWER;
            result->checker_message = message_of_check(examiner->arena, check);
        }
        if (check->ending == CRASHED && examiner->solution == THE_REFERENCE)
            blame_problem(&examiner->oracle,
                          (struct problem_fault){"crashes on the reference's own answer",
                                                 THE_CHECKER, result->test, *check});
    }
}

/* ---- Running ---- */

static bool is_runnable(const struct result *result) {
    return result->test.state == SOLVED || result->test.state == BEYOND_REACH;
}

static void forget_outcome(struct result *result) {
    *result = (struct result){result->test, result->lane, result->fresh, .verdict = NOT_JUDGED};
}

/* Returns false if there is nothing to run. A slow batch comes back in parts, so that a failure
 * early in it is soon known. */
static bool hand_out(struct examiner *examiner, struct result *results, int64_t count) {
    struct batch *batch = &examiner->batch;
    *batch = (struct batch){examiner->solution,
                            examiner->seconds,
                            examiner->keeps_prints,
                            ARENA_NEW(examiner->arena, struct job, count),
                            .arena = examiner->arena,
                            .total_seconds =
                                examiner->oracle.seconds / (examiner->oracle.is_searching ? 16 : 4),
                            .is_light = examiner->oracle.is_searching};
    for (struct result *result = results; result < results + count; result++) {
        forget_outcome(result);
        /* A failure on such a case could no longer be confirmed. */
        if (result->test.is_unchecked && !can_check_late(&examiner->oracle)) {
            result->test.state = LEFT_OUT;
            examiner->has_skipped = true;
        }
        if (is_runnable(result))
            batch->jobs[batch->count++] =
                (struct job){result->test.arguments, result->lane, result->fresh};
    }
    return batch->count > 0;
}

/* Returns how many of the results are done with. Which jobs still ran after one that ended the
 * batch depends on timing, so none of them counts. */
static int64_t take_back(struct examiner *examiner, struct result *results, int64_t count) {
    const struct job *job = examiner->batch.jobs;
    int64_t done = count;
    for (int64_t i = 0; i < count; i++) {
        struct result *result = &results[i];
        if (!is_runnable(result))
            continue;
        struct cases *calls = &examiner->calls[job->lane];
        result->call_number = calls->count;
        if (job->outcome.ending == NOT_RUN)
            done = min64(done, i);
        else if (examiner->solution == THE_SUBMISSION)
            ARENA_PUSH(examiner->arena, calls) = result->test;
        if (i < done) {
            result->outcome = job->outcome;
            mark(examiner, result);
            done = ends_run(result) ? i + 1 : done;
            if (job->outcome.is_excused) {
                result->test.state = LEFT_OUT;
                forget_outcome(result);
            }
        }
        job++;
    }
    return done;
}

/* A limit counts only if it is the real one, and was reached in a new process. */
static bool counts(const struct examiner *examiner, const struct result *result) {
    return has_run(result) &&
           !(is_limit(result->outcome.ending) &&
             (result->outcome.earlier || examiner->seconds < examiner->oracle.seconds));
}

static bool is_blamed(const struct examiner *examiner, const struct result *result) {
    return has_failed(result) && result->verdict != NOT_JUDGED &&
           (examiner->solution == THE_SUBMISSION || result->outcome.broke_rule);
}

/* A program is not blamed until it has failed in an ordinary process. After that, only the failures
 * that are reported need to be repeated there. */
static bool awaits_own_process(const struct examiner *examiner, const struct result *result) {
    return result->outcome.was_repeated && is_blamed(examiner, result) &&
           !examiner->patience.has_failure;
}

static bool awaits_valid(const struct examiner *examiner, const struct result *result) {
    return result->test.is_unchecked && is_blamed(examiner, result) && counts(examiner, result);
}

/* A failure that is already certain must not wait long for another. */
static bool ask_valid(struct examiner *examiner, struct result *result) {
    return check_late(&examiner->oracle, &result->test, result->outcome.seconds,
                      examiner->patience.has_failure ? examiner->patience.limit : INFINITY);
}

static void keep_result(struct examiner *examiner, struct result *result) {
    if (awaits_valid(examiner, result)) {
        if (result->test.state != LEFT_OUT && !has_run(&examiner->undecided))
            examiner->undecided = *result;
        result->test.state = LEFT_OUT;
    }
    if (result->test.state == LEFT_OUT)
        forget_outcome(result);
    if (!counts(examiner, result))
        return;
    examiner->patience.has_failure |= is_blamed(examiner, result);
    if (examiner->solution == THE_SUBMISSION)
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
    for (self->next = 0; hand_out(examiner, results + self->next, count - self->next);) {
        PAUSE(self);
        self->end = self->next + take_back(examiner, results + self->next, count - self->next);
        if (self->end == self->next) /* The server could not run this solution at all. */
            break;
        if (examiner->problem->has_checker &&
            ask_checker(examiner, results + self->next, self->end - self->next)) {
            PAUSE(self);
            take_checks(examiner, results + self->next, self->end - self->next);
        }
        for (; self->next < self->end; self->next++) {
            if (awaits_own_process(examiner, &results[self->next])) {
                results[self->next].fresh = true;
                break;
            }
            if (awaits_valid(examiner, &results[self->next]))
                AWAIT(self, ask_valid(examiner, &results[self->next]));
            keep_result(examiner, &results[self->next]);
        }
        if (self->next == self->end &&
            (ends_run(&results[self->end - 1]) || is_exhausted(&examiner->patience)))
            break;
    }
    END(self);
}

bool run_cases_fairly(struct examiner *examiner, struct result *results, int64_t count) {
    __auto_type self = &examiner->fairly;
    BEGIN(self);
    for (self->next = 0; self->next < count; results[self->next].fresh = true) {
        AWAIT(self, run_cases(examiner, results + self->next, count - self->next));
        while (self->next < count && !ends_run(&results[self->next]))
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
    } else if ((result->test.line || result->test.path) &&
               !values_agree(result->outcome.answer, result->test.expected)) {
        fault.cause = "contradicts this example";
    } else if (examiner->problem->has_checker) {
        fault.outcome.trace = result->checker_message;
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
