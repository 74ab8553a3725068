#include "judge/oracle.h"

#include "base/coroutine.h"
#include "judge/refusals.h"
#include "judge/validity.h"
#include "problem/file/kit.h"
#include "value/calls.h"

#include <math.h>

struct case_list list_cases(struct arena *arena, struct cases cases) {
    struct case_list list = {0};
    for (int64_t i = 0; i < cases.count; i++)
        ARENA_PUSH(arena, &list) = &cases.items[i];
    return list;
}

void adopt_reach(struct oracle *oracle, struct extents for_reference, struct extents for_valid) {
    for (int64_t i = 0; i < for_reference.count; i++)
        ARENA_PUSH(oracle->arena, &oracle->reach.too_much) = for_reference.items[i];
    for (int64_t i = 0; i < for_valid.count; i++)
        ARENA_PUSH(oracle->arena, &oracle->validity.reach.too_much) = for_valid.items[i];
}

struct job *begin_batch(struct oracle *oracle, int part, int64_t count, double seconds) {
    enum { LANES = 2 };
    struct job *jobs = ARENA_NEW(oracle->arena, struct job, count);
    for (int64_t i = 0; i < count; i++)
        jobs[i].lane = (int)(i % LANES);
    *oracle->batch = (struct batch){
        part, seconds, false, jobs, count, oracle->arena, .is_light = oracle->is_searching};
    return jobs;
}

void blame_problem(struct oracle *oracle, struct problem_fault fault) {
    if (!oracle->fault.cause)
        oracle->fault = fault;
}

struct value input_as_argument(const struct oracle *oracle, struct value arguments) {
    SCOPED_TEXT input = {0};
    struct value list = {VALUE_LIST};
    oracle->problem->methods->write_input(oracle->problem, &input, arguments);
    ARENA_PUSH(oracle->arena, &list) =
        string_value(oracle->arena, text_string(&input), input.length);
    return list;
}

void ask_about(struct oracle *oracle, int part, struct case_list cases, double seconds) {
    struct job *jobs = begin_batch(oracle, part, cases.count, seconds);
    for (int64_t i = 0; i < cases.count; i++) {
        jobs[i].arguments = cases.items[i]->arguments;
        if (part == THE_VALIDATOR && oracle->problem->is_contest)
            jobs[i].arguments = input_as_argument(oracle, jobs[i].arguments);
    }
}

/* ---- The reference ---- */

/* Each time-out halves the limit, so that finding the reach costs little more than the first one.
 */
static double reference_limit(const struct oracle *oracle) {
    return oracle->must_answer ? oracle->seconds
                               : oracle->seconds / fmin(ldexp(4, oracle->time_outs), 32);
}

/* The reference gets about two time limits for all its cases. During the first, any case that it
 * answers is within its reach. During the second, so that it is not spent on a few large cases, one
 * that takes more than a hundredth of the time that is left is too much. */
static bool is_too_costly(const struct oracle *oracle, double seconds) {
    double left = 2 * oracle->seconds - oracle->seconds_spent;
    return !oracle->must_answer && left < oracle->seconds &&
           seconds > fmax(left / 100, oracle->seconds / 1000);
}

/* Without an answer, nobody knows whether the case keeps a promise about it. */
static void give_up_on(struct oracle *oracle, struct test_case *test) {
    test->state = oracle->problem->methods->keeps_promises || !leave_out_refusable(oracle, test)
                      ? LEFT_OUT
                      : BEYOND_REACH;
    oracle->unreached++;
}

/* From 2^53 up, floats are too far apart to be every whole number. */
static bool is_inexact(struct value value, struct type type) {
    for (int i = 0; is_array(type) && i < value.count; i++)
        if (is_inexact(value.items[i], item_type(type)))
            return true;
    return type.kind == TYPE_LONG && value.kind == VALUE_FLOAT && fabs(value.real) >= 0x1p53;
}

/* A reference owes nothing to a case that may not be valid. */
static void blame_reference(struct oracle *oracle, const char *cause, struct test_case *test,
                            const struct outcome *outcome) {
    if (test->is_unchecked || oracle->is_searching)
        test->state = LEFT_OUT;
    else
        blame_problem(oracle, (struct problem_fault){cause, THE_REFERENCE, *test, *outcome});
}

static void take_answer(struct oracle *oracle, struct test_case *test,
                        const struct outcome *outcome) {
    const struct problem *problem = oracle->problem;
    struct type type = problem->signature.result;
    struct value answer = outcome->answer;
    bool is_well_typed =
        conform_answer(oracle->arena, &problem->signature, test->arguments, &answer);
    if (problem->methods->keeps_promises &&
        !problem->methods->keeps_promises(problem, test->arguments, answer)) {
        test->state = LEFT_OUT;
    } else if (!is_well_typed || !answer_fits(&problem->signature, test->arguments, answer)) {
        blame_reference(oracle,
                        "gives a result that does not fit its type. Mend it, widen the type, or "
                        "leave such cases out with a line about `result`",
                        test, outcome);
    } else if (is_inexact(outcome->answer, type)) {
        blame_reference(oracle,
                        "gives a float that is too large to be an exact long. Compute with whole "
                        "numbers: // in Python, or BigInt in JavaScript",
                        test, outcome);
    } else {
        test->state = SOLVED;
        test->expected = answer;
        test->was_printed = outcome->output != NULL;
    }
}

static void take_outcome(struct oracle *oracle, struct test_case *test,
                         const struct outcome *outcome) {
    struct extent extent = extent_of(test->arguments);
    bool is_too_much = is_limit(outcome->ending) || outcome->overflowed_stack;
    if (outcome->ending == ANSWERED) {
        oracle->overhead = oracle->reach.answered.count ? fmin(oracle->overhead, outcome->seconds)
                                                        : outcome->seconds;
        oracle->seconds_spent += outcome->seconds - oracle->overhead;
        if (outcome->refused.kind != VALUE_NONE) {
            leave_out_refused(oracle, test, outcome->refused);
            return;
        }
        take_answer(oracle, test, outcome);
        if (is_too_costly(oracle, outcome->seconds - oracle->overhead))
            note_too_much(oracle->arena, &oracle->reach, extent);
        else
            ARENA_PUSH(oracle->arena, &oracle->reach.answered) = extent;
    } else if (is_too_much && !is_trivial(&extent)) {
        oracle->time_outs += !outcome->overflowed_stack;
        if (!oracle->must_answer)
            note_too_much(oracle->arena, &oracle->reach, extent);
        give_up_on(oracle, test);
    } else {
        const char *crashes = is_class(&oracle->problem->signature)
                                  ? "crashes. If one of these calls is not allowed, say when it "
                                    "is, as in `pop, top need more push than pop`"
                                  : "crashes";
        blame_reference(oracle, is_too_much ? "does not finish" : crashes, test, outcome);
    }
}

static void take_outcomes(struct oracle *oracle, struct case_list asked) {
    for (int64_t i = 0; i < asked.count && !oracle->fault.cause; i++) {
        const struct outcome *outcome = &oracle->batch->jobs[i].outcome;
        if (outcome->ending != NOT_RUN || !i)
            take_outcome(oracle, asked.items[i], outcome);
        if (ends_batch(outcome))
            return;
    }
}

/* Asks about the next few cases that are within reach, and returns false if there are none. Trivial
 * ones go in batches of their own, under the whole time limit. */
static bool ask_reference(struct oracle *oracle, struct case_list cases) {
    struct oracle_step *self = &oracle->solving;
    const int64_t most = oracle->seconds_spent >= oracle->seconds / 4 ? 4
                         : oracle->is_searching                       ? cases.count
                                                                      : 32;
    bool are_trivial = false;
    while (self->next < cases.count && cases.items[self->next]->state != UNSETTLED)
        self->next++;
    self->asked = (struct case_list){0};
    for (int64_t i = self->next; i < cases.count && self->asked.count < most; i++) {
        if (cases.items[i]->state != UNSETTLED)
            continue;
        struct extent extent = extent_of(cases.items[i]->arguments);
        bool is_apart = !oracle->is_searching && is_trivial(&extent);
        if (self->asked.count && is_apart != are_trivial)
            break;
        are_trivial = is_apart;
        if (!are_trivial && is_beyond_reach(&oracle->reach, &extent))
            give_up_on(oracle, cases.items[i]);
        else
            ARENA_PUSH(oracle->arena, &self->asked) = cases.items[i];
    }
    ask_about(oracle, THE_REFERENCE, self->asked,
              are_trivial ? oracle->seconds : reference_limit(oracle));
    return self->asked.count > 0;
}

static void solve_in_process(const struct problem *problem, struct case_list cases) {
    for (int64_t i = 0; i < cases.count; i++) {
        struct test_case *test = cases.items[i];
        if (test->state != UNSETTLED)
            continue;
        test->expected = problem->methods->answer(problem, test->arguments);
        test->state = test->expected.kind == VALUE_NONE ? LEFT_OUT : SOLVED;
    }
}

static void look_up_answer(struct cases known, struct test_case *test) {
    for (const struct test_case *it = known.items; it < known.items + known.count; it++)
        if (it->state != BEYOND_REACH && compare_values(it->arguments, test->arguments) == 0) {
            test->state = SOLVED;
            test->expected = it->expected;
            test->was_printed = it->was_printed;
        }
}

/* Only the examples, and a kit's stored cases, have answers. A line about `result` then leaves
 * nobody to say whether another case is allowed, and a solution may fail on one that is not. A
 * kit's checker may need the answer too. */
static void settle_without_reference(struct oracle *oracle, struct case_list cases) {
    const struct problem *problem = oracle->problem;
    for (int64_t i = 0; i < cases.count; i++) {
        struct test_case *test = cases.items[i];
        if (test->state != UNSETTLED)
            continue;
        test->state = problem->methods->keeps_promises && !oracle->must_answer ? LEFT_OUT
                      : problem->has_checker && !problem->kit                  ? SOLVED
                                                                               : BEYOND_REACH;
        look_up_answer(problem->examples, test);
        for (int k = 0; problem->kit && k < problem->kit->groups.count; k++)
            look_up_answer(problem->kit->groups.items[k], test);
        if (test->expected.kind == VALUE_NONE && !leave_out_refusable(oracle, test))
            test->state = LEFT_OUT;
    }
}

bool settle_cases(struct oracle *oracle, struct case_list cases) {
    struct oracle_step *self = &oracle->solving;
    BEGIN(self);
    AWAIT(self, validate_cases(oracle, cases));
    if (oracle->problem->methods->answer)
        solve_in_process(oracle->problem, cases);
    if (oracle->lacks_reference)
        settle_without_reference(oracle, cases);
    for (self->next = 0; !oracle->fault.cause && ask_reference(oracle, cases);) {
        PAUSE(self);
        take_outcomes(oracle, self->asked);
        /* A case that has lost calls is a new one to Valid. */
        if (is_class(&oracle->problem->signature))
            AWAIT(self, validate_cases(oracle, self->asked));
    }
    END(self);
}
