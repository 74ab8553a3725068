#include "judge/validity.h"

#include "base/coroutine.h"

#include <math.h>

/* These count time limits: for finding Valid's reach, and for the cases that it has to answer. */
enum { SURVEY_TIME = 2, LONG_TIME = 4 };

/* Returns false if Valid reached a limit. */
static bool take_validity(struct oracle *oracle, struct test_case *test, struct outcome *outcome) {
    test->is_unchecked = is_limit(outcome->ending) || outcome->overflowed_stack;
    if (test->is_unchecked)
        return false;
    if (!conform_value(oracle->arena, &outcome->answer, (struct type){TYPE_BOOL}))
        blame_problem(oracle, (struct problem_fault){outcome->ending == ANSWERED
                                                         ? "must return true or false"
                                                         : "fails",
                                                     THE_VALIDATOR, *test, *outcome});
    bool is_refused = oracle->fault.cause || !outcome->answer.integer;
    test->state = is_refused ? LEFT_OUT : test->state;
    if (is_refused)
        ARENA_PUSH(oracle->arena, &oracle->validity.refused) = *test;
    oracle->validity.answered++;
    return true;
}

/* A case may take an eighth of the time that is left, so the reach closes in as the time goes. */
static void learn_reach(struct oracle *oracle, struct extent extent,
                        const struct outcome *outcome) {
    struct validity *validity = &oracle->validity;
    double share =
        fmax((SURVEY_TIME * oracle->seconds - validity->seconds_spent) / 8, oracle->seconds / 1000);
    /* The first call in a process may be slow only because it imports something. */
    double seconds = outcome->earlier || ends_batch(outcome) ? outcome->seconds : 0;
    validity->seconds_spent += seconds;
    if (ends_batch(outcome) || seconds > share)
        note_too_much(oracle->arena, &validity->reach, extent);
    else
        ARENA_PUSH(oracle->arena, &validity->reach.answered) = extent;
}

/* The cases after one that ended the batch stay unchecked. */
static void take_batch(struct oracle *oracle, struct case_list asked) {
    for (int64_t i = 0; i < asked.count && !oracle->fault.cause; i++) {
        struct outcome *outcome = &oracle->batch->jobs[i].outcome;
        if (outcome->ending == NOT_RUN && i)
            continue;
        struct extent extent = extent_of(asked.items[i]->arguments);
        learn_reach(oracle, extent, outcome);
        if (take_validity(oracle, asked.items[i], outcome))
            continue;
        if (oracle->must_answer || is_trivial(&extent))
            blame_problem(oracle, (struct problem_fault){"does not finish", THE_VALIDATOR,
                                                         *asked.items[i], *outcome});
        return;
    }
}

/* Asks about the next few cases that are within reach, and returns false if there are none. */
static bool ask_validator(struct oracle *oracle, struct case_list cases) {
    enum { FEW = 16, MOST_CELLS = 2000 };
    struct oracle_step *self = &oracle->validating;
    self->asked = (struct case_list){0};
    for (int64_t cells = 0;
         self->next < cases.count &&
         (oracle->is_searching || (self->asked.count < FEW && cells <= MOST_CELLS));
         self->next++) {
        struct test_case *test = cases.items[self->next];
        if (test->state != UNSETTLED)
            continue;
        struct extent extent = extent_of(test->arguments);
        test->is_unchecked = true;
        if (oracle->puts_off_valid || (!oracle->must_answer && !is_trivial(&extent) &&
                                       is_beyond_reach(&oracle->validity.reach, &extent)))
            continue;
        cells += count_cells(test->arguments);
        ARENA_PUSH(oracle->arena, &self->asked) = test;
    }
    ask_about(oracle, THE_VALIDATOR, self->asked,
              oracle->seconds * (oracle->must_answer ? LONG_TIME : 1));
    return self->asked.count > 0;
}

bool validate_cases(struct oracle *oracle, struct case_list cases) {
    struct oracle_step *self = &oracle->validating;
    BEGIN(self);
    for (self->next = 0;
         oracle->problem->has_validator && !oracle->fault.cause && ask_validator(oracle, cases);) {
        PAUSE(self);
        take_batch(oracle, self->asked);
    }
    END(self);
}

static double time_left(const struct oracle *oracle) {
    return LONG_TIME * oracle->seconds - oracle->validity.late_seconds;
}

bool can_check_late(const struct oracle *oracle) {
    return time_left(oracle) > oracle->seconds / 10;
}

bool check_late(struct oracle *oracle, struct test_case *test, double seconds, double most) {
    struct oracle_step *self = &oracle->validating;
    BEGIN(self);
    if (!can_check_late(oracle))
        FINISH(self);
    ask_about(oracle, THE_VALIDATOR, (struct case_list){&test, 1}, fmin(time_left(oracle), most));
    PAUSE(self);
    struct outcome *outcome = &oracle->batch->jobs->outcome;
    oracle->validity.late_seconds +=
        take_validity(oracle, test, outcome) ? outcome->seconds : time_left(oracle);
    /* The solution's time on an invalid case was wasted too. */
    oracle->validity.late_seconds += test->state == LEFT_OUT ? seconds : 0;
    END(self);
}
