#include "judge/plan/plan.h"

#include "base/coroutine.h"
#include "judge/plan/planner.h"
#include "judge/validity.h"
#include "problem/cases/schedule.h"

int64_t usual_case_count(const struct problem *problem, bool for_quick) {
    enum { FOR_QUICK = 2000, FOR_SLOW = 150, BESIDE_A_SWEEP = 50 };
    return for_quick ? FOR_QUICK : max64(FOR_SLOW, count_swept_values(problem) + BESIDE_A_SWEEP);
}

/* ---- The examples ---- */

/* Without a reference, only the examples can show that the checker knows a right answer. */
static void take_example_check(struct oracle *oracle, const struct test_case *example) {
    struct outcome *check = &oracle->batch->jobs[0].outcome;
    if (!take_check(oracle, example, check))
        blame_problem(oracle, (struct problem_fault){
                                  "refuses this example's result", THE_CHECKER, *example,
                                  .outcome.trace = message_of_check(oracle->arena, check)});
}

static bool check_examples(struct planner *planner) {
    const struct cases *examples = &planner->plan.problem->examples;
    __auto_type self = &planner->part;
    BEGIN(self);
    planner->candidates = (struct cases){0};
    for (int64_t i = 0; i < examples->count; i++)
        ARENA_PUSH(planner->arena, &planner->candidates) = examples->items[i];
    planner->listed = list_cases(planner->arena, planner->candidates);
    for (int64_t i = 0; i < examples->count; i++)
        planner->candidates.items[i].state = UNSETTLED;
    AWAIT(self, validate_cases(planner->oracle, planner->listed));
    for (self->index = 0; self->index < examples->count; self->index++) {
        if (planner->candidates.items[self->index].state == LEFT_OUT)
            blame_problem(planner->oracle,
                          (struct problem_fault){"refuses this example", THE_VALIDATOR,
                                                 examples->items[self->index]});
        planner->candidates.items[self->index].state = SOLVED;
        planner->candidates.items[self->index].is_unchecked = false;
        AWAIT(self,
              audit_reference(&planner->examiner, planner->candidates.items[self->index], false));
        if (planner->request.lacks_reference && planner->plan.problem->has_checker) {
            begin_checks(planner->oracle, 1);
            add_check(planner->oracle, &examples->items[self->index],
                      examples->items[self->index].expected);
            PAUSE(self);
            take_example_check(planner->oracle, &examples->items[self->index]);
        }
    }
    END(self);
}

static void add_examples(struct planner *planner) {
    const struct plan_options *options = &planner->request.options;
    for (int64_t i = 0; i < planner->candidates.count && planner->plan.cases.count < options->count;
         i++)
        if (case_size(planner->plan.problem, planner->candidates.items[i].arguments) <=
                options->most_size &&
            add_to_set(planner->arena, &planner->seen, planner->candidates.items[i].arguments))
            ARENA_PUSH(planner->arena, &planner->plan.cases) = planner->candidates.items[i];
}

/* ---- A kit ---- */

static struct cases up_to_size(struct planner *planner, struct cases cases) {
    struct cases kept = {0};
    for (int64_t i = 0; i < cases.count; i++)
        if (case_size(planner->plan.problem, cases.items[i].arguments) <= planner->plan.most_size)
            ARENA_PUSH(planner->arena, &kept) = cases.items[i];
    return kept;
}

/* Where fewer cases are wanted, they are an even spread. The examples and the cases that catch the
 * mistakes are never left out. */
static void take_stored(struct planner *planner, const struct kit *kit) {
    struct plan *plan = &planner->plan;
    struct cases stored = up_to_size(planner, kit->groups.items[0]);
    int64_t count = planner->request.options.count;
    for (int64_t i = 0; i < stored.count; i++)
        if ((i + 1) * count / stored.count > i * count / stored.count ||
            is_always_kept(&stored.items[i]))
            ARENA_PUSH(planner->arena, &plan->cases) = stored.items[i];
    if (!plan->cases.count)
        blame_problem(planner->oracle,
                      (struct problem_fault){"have no stored case that is so small"});
    for (int i = 1; i < kit->groups.count && planner->request.purpose == FOR_A_TRIAL; i++) {
        struct cases rungs = up_to_size(planner, kit->groups.items[i]);
        if (rungs.count)
            ARENA_PUSH(planner->arena, &plan->ladders) = (struct ladder){rungs.items->shape, rungs};
    }
    planner->oracle->unreached = kit->is_partial;
}

/* ---- The whole ---- */

static void check_given(struct planner *planner) {
    for (int64_t i = 0; i < planner->plan.cases.count; i++)
        if (planner->plan.cases.items[i].state == LEFT_OUT)
            blame_problem(
                planner->oracle,
                (struct problem_fault){
                    "leave this case out, through the Valid function or a line about `result`",
                    .test = planner->plan.cases.items[i]});
}

static bool make_whole_plan(struct planner *planner) {
    struct plan *plan = &planner->plan;
    BEGIN(planner);
    AWAIT(planner, check_examples(planner));
    if (planner->request.purpose == AS_GIVEN) {
        plan->cases = planner->request.given;
        planner->listed = list_cases(planner->arena, plan->cases);
        AWAIT(planner, settle_cases(planner->oracle, planner->listed));
        check_given(planner);
        FINISH(planner);
    }
    if (planner->request.purpose == FOR_A_REHEARSAL && plan->problem->examples.count)
        FINISH(planner);
    if (kit_of(plan) && planner->request.purpose != OF_ONE_SIZE) {
        take_stored(planner, kit_of(plan));
        FINISH(planner);
    }
    if (planner->request.purpose == FOR_A_TRIAL)
        add_examples(planner);
    if (planner->request.purpose == FOR_A_TRIAL && has_only_examples(plan))
        FINISH(planner);
    AWAIT(planner, gather_cases(planner));
    if (planner->request.purpose == FOR_A_TRIAL) {
        sort_cases(plan->problem, &plan->cases);
        if (plan->problem->has_checker)
            AWAIT(planner, audit_checker(&planner->checker_audit, planner->oracle, plan->cases));
        if (!plan->problem->is_opaque)
            AWAIT(planner, make_ladders(planner));
    }
    END(planner);
}

/* A fault that shows while a case is being settled can be looked for in smaller cases. */
static bool can_shrink(const struct problem *problem, const struct problem_fault *fault) {
    return !problem->is_opaque && fault->test.arguments.kind == VALUE_LIST &&
           fault->test.state == UNSETTLED && fault->part != THE_GENERATOR && !fault->test.line &&
           !is_limit(fault->outcome.ending);
}

static bool shrink_fault(struct planner *planner) {
    enum { MOST_TRIES = 300 };
    struct problem_fault *fault = &planner->plan.fault;
    __auto_type self = &planner->shrinking;
    BEGIN(self);
    self->shrinker = new_shrinker(planner->plan.problem, planner->arena, fault->test.arguments, 0);
    planner->oracle->validating = planner->oracle->solving = (struct oracle_step){0};
    planner->oracle->keeps_lengths = false;
    for (self->tries = 0; self->tries < MOST_TRIES && next_candidate(&self->shrinker);
         self->tries++) {
        self->test = (struct test_case){self->shrinker.candidate, .shape = "shrunk"};
        planner->listed = list_cases(planner->arena, (struct cases){&self->test, 1});
        planner->oracle->fault = (struct problem_fault){0};
        AWAIT(self, settle_cases(planner->oracle, planner->listed));
        self->shrinker.still_fails = planner->oracle->fault.cause == fault->cause;
        if (self->shrinker.still_fails)
            *fault = planner->oracle->fault;
    }
    END(self);
}

struct planner *open_planner(struct arena *arena, const struct problem *problem,
                             const struct plan_request *request) {
    struct planner *planner = ARENA_NEW(arena, struct planner, 1);
    *planner = (struct planner){*request,
                                {problem, request->options.seed, request->options.most_size,
                                 .is_given = request->purpose == AS_GIVEN,
                                 .lacks_reference = request->lacks_reference},
                                arena,
                                .oracle = &planner->examiner.oracle};
    set_up_examiner(&planner->examiner, arena, problem, request->seconds);
    planner->oracle->lacks_reference = request->lacks_reference;
    planner->oracle->keeps_lengths = request->purpose != AS_GIVEN;
    planner->oracle->must_answer =
        request->lacks_reference ? request->purpose != FOR_A_TRIAL
                                 : request->purpose == AS_GIVEN || request->purpose == OF_ONE_SIZE;
    return planner;
}

/* At a fault the planning is dropped wherever it stands. */
struct batch *next_planning_batch(struct planner *planner) {
    struct problem_fault *fault = &planner->plan.fault;
    if (!fault->cause) {
        bool is_waiting = make_whole_plan(planner);
        *fault = planner->oracle->fault;
        if (!fault->cause)
            return is_waiting ? &planner->examiner.batch : NULL;
    }
    return can_shrink(planner->plan.problem, fault) && shrink_fault(planner)
               ? &planner->examiner.batch
               : NULL;
}

/* Returns the size of the largest case that has an answer. */
static int64_t note_compared(const struct plan *plan, struct cases cases) {
    int64_t size = 0;
    for (const struct test_case *test = cases.items; test < cases.items + cases.count; test++)
        if (test->state == SOLVED) {
            note_largest(plan->problem, plan->compared_up_to, test->arguments);
            size = max64(size, case_size(plan->problem, test->arguments));
        }
    return size;
}

struct plan close_planner(struct planner *planner) {
    struct plan plan = planner->plan;
    release_shrinker(&planner->shrinking.shrinker);
    plan.too_much = planner->oracle->reach.too_much;
    plan.refused_methods = planner->oracle->refused_methods;
    plan.validity = planner->oracle->validity;
    plan.compared_up_to = new_sequence(planner->arena, VALUE_LIST, plan.problem->signature.count);
    int64_t size = plan.cases.count ? note_compared(&plan, plan.cases) : 0;
    for (int i = 0; i < plan.ladders.count; i++)
        size = max64(size, note_compared(&plan, plan.ladders.items[i].rungs));
    /* Valid, or a line about `result`, may have left out all the large cases. */
    if ((plan.lacks_reference && !plan.problem->has_checker && !kit_of(&plan)) ||
        (!planner->oracle->unreached && size >= planner->largest_offered / 10 * 9))
        plan.compared_up_to = (struct value){VALUE_NONE};
    return plan;
}

struct plan make_plan(struct arena *arena, const struct problem *problem,
                      const struct plan_options *options) {
    struct planner *planner =
        open_planner(arena, problem, &(struct plan_request){FOR_A_TRIAL, *options});
    next_planning_batch(planner);
    return close_planner(planner);
}
