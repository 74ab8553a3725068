#include "judge/inquiry/failure.h"

#include "base/coroutine.h"

/* Budgets count calls, so that they run out at the same place on every machine. Starting a process
 * counts as many calls. */
enum { BUDGET = 4000, COST_OF_A_PROCESS = 30 };

void release_reduction(struct reduction *reduction) {
    release_shrinker(&reduction->shrinking.shrinker);
}

/* ---- A smaller case ---- */

static bool shared_a_process(const struct outcome *outcome) {
    return outcome->earlier || outcome->was_repeated;
}

static bool are_same_kind(const struct result *a, const struct result *b) {
    return a->verdict == b->verdict && a->outcome.broke_rule == b->outcome.broke_rule;
}

static void take_candidate(struct reduction *reduction, const struct examiner *examiner) {
    __auto_type self = &reduction->shrinking;
    const struct outcome *outcome = &self->candidate.outcome;
    self->cost += shared_a_process(outcome) ? 1 : COST_OF_A_PROCESS;
    /* This is recursion without an end, which has to fill a large stack each time. */
    if (outcome->overflowed_stack &&
        (outcome->lost_process || case_size(examiner->problem, self->candidate.test.arguments) <=
                                      2 * examiner->problem->small_size))
        self->cost += BUDGET / 3;
    self->shrinker.still_fails = are_same_kind(&self->candidate, &self->best);
    if (self->shrinker.still_fails)
        self->best = self->candidate;
}

static bool shrink_case(struct reduction *reduction, struct examiner *examiner) {
    __auto_type self = &reduction->shrinking;
    struct result *original = &reduction->failure.result;
    BEGIN(self);
    self->best = *original;
    AWAIT(self, regenerate(&self->regeneration, examiner, &self->best));
    self->shrinker = new_shrinker(examiner->problem, examiner->arena, self->best.test.arguments,
                                  reduction->least_size);
    /* Each step towards a smaller stall takes the whole time limit, so a shorter one stands in. */
    self->usual_limit = examiner->seconds;
    if (original->verdict == TIME_LIMIT)
        examiner->seconds /= 20;
    if (is_limit(original->outcome.ending))
        examiner->patience.deadline = examiner->patience.spent + self->usual_limit / 2;
    while (self->cost < BUDGET && !is_exhausted(&examiner->patience) &&
           next_candidate(&self->shrinker)) {
        self->candidate = (struct result){{self->shrinker.candidate, .shape = "shrunk"}};
        AWAIT(self, run_cases(examiner, &self->candidate, 1));
        take_candidate(reduction, examiner);
    }
    examiner->seconds = self->usual_limit;
    if (self->best.test.arguments.items == original->test.arguments.items)
        FINISH(self);

    /* The candidates shared a process, which may have kept state from one to the next. */
    if (shared_a_process(&self->best.outcome) || original->verdict == TIME_LIMIT) {
        self->best = alone(self->best.test);
        AWAIT(self, run_cases(examiner, &self->best, 1));
    }
    if (are_same_kind(&self->best, original))
        *original = self->best;
    END(self);
}

/* ---- Fewer earlier calls ---- */

/* Lines up the calls and then the failing case for a new process, leaving out `length` calls. */
static void line_up_calls(struct reduction *reduction, struct arena *arena, int64_t first,
                          int64_t length) {
    const struct failure *failure = &reduction->failure;
    struct results run = {0};
    for (int64_t i = 0; i < failure->calls.count; i++)
        if (i < first || i >= first + length)
            ARENA_PUSH(arena, &run) = (struct result){failure->calls.items[i]};
    ARENA_PUSH(arena, &run) = (struct result){failure->result.test};
    run.items[0].fresh = true;
    reduction->calling.run = run;
    reduction->calling.cost += COST_OF_A_PROCESS + run.count / 8;
}

/* If the last of the calls that just ran failed, they become the failure. */
static bool keep_calls(struct reduction *reduction, struct arena *arena) {
    struct results run = reduction->calling.run;
    const struct result *last = &run.items[run.count - 1];
    if (!has_failed(last) || last->verdict == NOT_JUDGED)
        return false;
    reduction->failure = (struct failure){*last, .reliability = FAILS_AFTER_CALLS};
    for (int64_t i = 0; i < run.count - 1; i++)
        ARENA_PUSH(arena, &reduction->failure.calls) = run.items[i].test;
    return true;
}

static bool find_calls(struct reduction *reduction, struct examiner *examiner) {
    enum { REPEATS = 4 }; /* Chance too could fail once and pass once. */
    __auto_type self = &reduction->calling;
    struct failure *failure = &reduction->failure;
    BEGIN(self);
    failure->calls = earlier_calls(examiner, &failure->result);
    for (self->repeat = 0; self->repeat < REPEATS; self->repeat++) {
        line_up_calls(reduction, examiner->arena, 0, 0);
        AWAIT(self, run_cases(examiner, self->run.items, self->run.count));
        reduction->again = alone(failure->result.test);
        AWAIT(self, run_cases(examiner, &reduction->again, 1));
        if (has_failed(&reduction->again) || !keep_calls(reduction, examiner->arena)) {
            *failure = (struct failure){failure->result, .reliability = FAILED_ONCE};
            FINISH(self);
        }
        if (is_exhausted(&examiner->patience))
            break;
    }
    for (self->length = failure->calls.count; self->length > 1 && failure->calls.count > 1;) {
        self->length = divide_up(self->length, 2);
        for (self->first = 0; self->first < failure->calls.count && failure->calls.count > 1 &&
                              self->cost < BUDGET && !is_exhausted(&examiner->patience);) {
            line_up_calls(reduction, examiner->arena, self->first, self->length);
            AWAIT(self, run_cases(examiner, self->run.items, self->run.count));
            self->first += keep_calls(reduction, examiner->arena) ? 0 : self->length;
        }
    }
    END(self);
}

bool reduce_failure(struct reduction *reduction, struct examiner *examiner) {
    struct result *result = &reduction->failure.result;
    BEGIN(reduction);
    if (result->outcome.broke_rule) {
        examiner->solution = THE_CHECKED_BUILD;
    } else if (shared_a_process(&result->outcome)) {
        reduction->again = alone(result->test);
        AWAIT(reduction, run_cases(examiner, &reduction->again, 1));
        if (!has_failed(&reduction->again)) {
            AWAIT(reduction, find_calls(reduction, examiner));
            FINISH(reduction);
        }
        *result = reduction->again;
    }
    if (reduction->may_shrink)
        AWAIT(reduction, shrink_case(reduction, examiner));
    examiner->solution = THE_SUBMISSION;
    END(reduction);
}
