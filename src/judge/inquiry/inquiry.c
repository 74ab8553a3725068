#include "judge/inquiry/inquiry.h"

#include "base/coroutine.h"
#include "problem/cases/cases.h"

/* By when, in time limits since the first failure, the shrinking and the explaining must end. */
static const double shrinking_time = 4, explaining_time = 4.5;

static bool is_smaller(const struct problem *problem, const struct result *a,
                       const struct result *b) {
    return !b || compare_cases(problem, a->test.arguments, b->test.arguments) < 0;
}

/* The smallest with that verdict and at least that size. NOT_JUDGED stands for any failure. */
static const struct result *find_smallest(const struct problem *problem, struct results results,
                                          enum verdict verdict, int64_t least_size) {
    const struct result *best = NULL;
    int64_t best_size = INT64_MAX;
    for (const struct result *result = results.items; result < results.items + results.count;
         result++) {
        if (!has_failed(result) || (verdict != NOT_JUDGED && result->verdict != verdict))
            continue;
        int64_t size = case_size(problem, result->test.arguments);
        if (size >= least_size && size <= best_size && is_smaller(problem, result, best)) {
            best = result;
            best_size = size;
        }
    }
    return best;
}

const struct result *smallest_failure(const struct problem *problem, struct results results) {
    return results.count ? find_smallest(problem, results, NOT_JUDGED, 0) : NULL;
}

/* Returns false if no case of that kind and at least that size failed. */
static bool begin_reduction(struct inquiry *inquiry, enum verdict kind, int64_t least_size) {
    const struct sweep *sweep = inquiry->sweep;
    const struct problem *problem = sweep->plan->problem;
    const struct result *failing = find_smallest(problem, sweep->ran, kind, least_size);
    /* On the same case, the checked build says more about a crash than the plain one. */
    if (kind == RUNTIME_ERROR && !least_size && has_run(&sweep->checked) &&
        !(failing && is_smaller(problem, failing, &sweep->checked)))
        failing = &sweep->checked;
    if (!failing)
        return false;
    /* Where steady growth ends in a time-out, a smaller case would only just time out, and would
     * not do so reliably. Nor would a part of the keys that were chosen to collide. */
    bool outgrew = kind == TIME_LIMIT && (sweep->climb.growth.class >= POLYNOMIAL ||
                                          mistake_of_shape(failing->test.shape));
    /* A kit has answers only for its own cases, of which this is the smallest that fails. */
    bool needs_answers = kind == WRONG_ANSWER && kit_of(sweep->plan);
    release_reduction(&inquiry->reduction);
    inquiry->reduction = (struct reduction){{*failing},
                                            least_size,
                                            !outgrew && !needs_answers && !sweep->plan->is_given &&
                                                !problem->is_opaque};
    return true;
}

/* Of two failures on one case the crash comes first, since it may be why the answer was wrong. */
static bool comes_before(const struct problem *problem, const struct failure *a,
                         const struct failure *b) {
    if ((a->reliability == FAILED_ONCE) != (b->reliability == FAILED_ONCE))
        return b->reliability == FAILED_ONCE;
    int order = compare_cases(problem, a->result.test.arguments, b->result.test.arguments);
    return order < 0 || (order == 0 && a->result.verdict == RUNTIME_ERROR);
}

/* Keeps `others` in order. For now it holds the smallest failure too. */
static void add_failure(struct inquiry *inquiry, struct arena *arena, struct failure failure) {
    __auto_type found = &inquiry->judgement->others;
    for (int i = 0; i < found->count; i++)
        if (found->items[i].result.verdict == failure.result.verdict)
            return;
    ARENA_PUSH(arena, found) = failure;
    for (int i = found->count - 1;
         i > 0 && comes_before(inquiry->sweep->plan->problem, &failure, &found->items[i - 1]);
         i--) {
        found->items[i] = found->items[i - 1];
        found->items[i - 1] = failure;
    }
}

static void take_smallest(const struct problem *problem, struct judgement *judgement) {
    judgement->smallest = *judgement->others.items++;
    judgement->others.count--;
    judgement->verdict = judgement->smallest.result.verdict;
    while (judgement->others.count &&
           judgement->others.items[judgement->others.count - 1].reliability == FAILED_ONCE)
        judgement->others.count--;
    const struct known_mistake *aimed_at = mistake_of_shape(judgement->smallest.result.test.shape);
    if (judgement->verdict == TIME_LIMIT && aimed_at)
        judgement->mistakes = (struct named_mistakes){{aimed_at}, 1};
    if (judgement->verdict != TIME_LIMIT || aimed_at ||
        !explains_time_out(&judgement->growth,
                           case_size(problem, judgement->smallest.result.test.arguments)))
        judgement->growth.class = NOT_TIMED;
    if (judgement->smallest.reliability == FAILS_AFTER_CALLS)
        judgement->mistakes = (struct named_mistakes){{&keeps_state}, 1};
    else if (judgement->smallest.reliability == FAILED_ONCE)
        judgement->reason =
            "It did not fail this case again, so it depends on chance or on earlier calls.";
}

static void take_place_of_crash(struct outcome *crash, const struct outcome *checked) {
    if (checked->ending != CRASHED || !checked->line)
        return;
    crash->line = checked->line;
    crash->trace = checked->trace;
    crash->text = checked->broke_rule ? checked->text : crash->text;
}

/* A plain build does not know where it crashed, but the checked one does. */
static bool locate_crash(struct inquiry *inquiry, struct examiner *examiner) {
    struct result *crash = &inquiry->reduction.failure.result;
    __auto_type self = &inquiry->locating;
    BEGIN(self);
    if (crash->verdict != RUNTIME_ERROR || crash->outcome.line ||
        !inquiry->sweep->has_checked_build)
        FINISH(self);
    self->result = alone(crash->test);
    examiner->solution = THE_CHECKED_BUILD;
    AWAIT(self, run_cases(examiner, &self->result, 1));
    examiner->solution = THE_SUBMISSION;
    take_place_of_crash(&crash->outcome, &self->result.outcome);
    END(self);
}

static bool reduce_each_kind(struct inquiry *inquiry, struct examiner *examiner) {
    __auto_type self = &inquiry->kinds;
    BEGIN(self);
    for (self->kind = WRONG_ANSWER; self->kind <= RUNTIME_ERROR; self->kind++) {
        if (!begin_reduction(inquiry, self->kind, 0))
            continue;
        allow_until(&examiner->patience, shrinking_time);
        /* Confirming a smaller case at a limit takes a whole time limit more. */
        if (is_limit(inquiry->reduction.failure.result.outcome.ending) &&
            examiner->patience.spent > (shrinking_time - 1.5) * examiner->patience.limit)
            inquiry->reduction.may_shrink = false;
        AWAIT(self, reduce_failure(&inquiry->reduction, examiner));
        if (inquiry->reduction.failure.result.verdict == WRONG_ANSWER)
            AWAIT(self, audit_reference(examiner, inquiry->reduction.failure.result.test, true));
        AWAIT(self, locate_crash(inquiry, examiner));
        add_failure(inquiry, examiner->arena, inquiry->reduction.failure);
    }
    END(self);
}

bool inquire(struct inquiry *inquiry, struct examiner *examiner) {
    const struct sweep *sweep = inquiry->sweep;
    const struct problem *problem = examiner->problem;
    struct judgement *judgement = inquiry->judgement;
    BEGIN(inquiry);
    AWAIT(inquiry, reduce_each_kind(inquiry, examiner));
    if (!judgement->others.count)
        FINISH(inquiry);
    take_smallest(problem, judgement);
    if (sweep->plan->is_given || judgement->smallest.reliability != FAILS_ALONE ||
        judgement->mistakes.count)
        FINISH(inquiry);

    if (case_size(problem, judgement->smallest.result.test.arguments) <= problem->edge_size &&
        !judgement->smallest.result.outcome.broke_rule &&
        begin_reduction(inquiry, judgement->verdict, problem->edge_size + 1)) {
        allow_until(&examiner->patience, shrinking_time);
        AWAIT(inquiry, reduce_failure(&inquiry->reduction, examiner));
        if (inquiry->reduction.failure.reliability == FAILS_ALONE)
            judgement->beyond_edge = inquiry->reduction.failure;
    }
    /* What a solution with undefined behaviour answers says little about its algorithm. */
    if (has_run(&sweep->checked))
        FINISH(inquiry);
    AWAIT(inquiry, look_for_printing(&inquiry->printing, examiner));
    if (inquiry->printing.prints_answer) {
        judgement->clues =
            (struct clues){{{"prints-answer", "It prints the right answer in place of returning "
                                              "it. The caller sees only what a function returns."}},
                           1};
        FINISH(inquiry);
    }
    inquiry->diagnosis = (struct diagnosis){sweep->ran, sweep->plan, sweep->is_partial};
    allow_until(&examiner->patience, explaining_time);
    AWAIT(inquiry, diagnose(&inquiry->diagnosis, examiner));
    judgement->mistakes = inquiry->diagnosis.named;
    inquiry->clue_search = (struct clue_search){sweep->plan, sweep->is_program};
    allow_until(&examiner->patience, explaining_time);
    AWAIT(inquiry, find_clues(&inquiry->clue_search, examiner));
    judgement->clues = inquiry->clue_search.clues;
    END(inquiry);
}
