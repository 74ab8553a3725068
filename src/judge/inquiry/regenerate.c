#include "judge/inquiry/regenerate.h"

#include "base/coroutine.h"
#include "judge/plan/candidates.h"
#include "problem/order.h"

#include <math.h>

/* Failing sizes are more often small than not, so their number of digits is found first. */
static int64_t middle_size(const struct regeneration *self) {
    return clamp64((int64_t)sqrt((double)self->passing * (double)self->failing), self->passing + 1,
                   self->failing - 1);
}

static void ask_for_cases(const struct regeneration *self, struct examiner *examiner) {
    enum { MOST_SEEDS = 16, MOST_ITEMS = 20000 };
    int64_t size = middle_size(self);
    struct value sizes =
        new_sequence(examiner->arena, VALUE_LIST, clamp64(MOST_ITEMS / size, 2, MOST_SEEDS));
    for (int i = 0; i < sizes.count; i++)
        sizes.items[i] = integer_value(size);
    ask_generator(&examiner->oracle, sizes, (uint64_t)size, 0);
}

/* A generator that fails now has only given nothing smaller, and the failure still stands. */
static struct results take_cases(struct examiner *examiner, const struct result *best) {
    struct problem_fault before = examiner->oracle.fault;
    struct cases made = {0};
    struct results run = {0};
    take_generated(&examiner->oracle, INT64_MAX, &made);
    examiner->oracle.fault = before;
    sort_cases(examiner->problem, &made);
    for (int64_t i = 0; i < made.count; i++)
        if (compare_cases(examiner->problem, made.items[i].arguments, best->test.arguments) < 0)
            ARENA_PUSH(examiner->arena, &run) = (struct result){made.items[i]};
    return run;
}

static bool take_failure(struct results run, struct result *best) {
    for (const struct result *result = run.items; result < run.items + run.count; result++)
        if (has_run(result) && result->verdict == best->verdict &&
            result->outcome.broke_rule == best->outcome.broke_rule) {
            *best = *result;
            return true;
        }
    return false;
}

bool regenerate(struct regeneration *self, struct examiner *examiner, struct result *best) {
    enum { MOST_ROUNDS = 16 };
    BEGIN(self);
    if (best->test.shape != generator_shape || is_limit(best->outcome.ending))
        FINISH(self);
    self->passing = max64(examiner->problem->least_size, 1);
    self->failing = case_size(examiner->problem, best->test.arguments);
    for (self->round = 0; self->round < MOST_ROUNDS && self->passing < self->failing - 1 &&
                          !is_exhausted(&examiner->patience);
         self->round++) {
        ask_for_cases(self, examiner);
        PAUSE(self);
        self->run = take_cases(examiner, best);
        AWAIT(self, self->run.count && run_cases(examiner, self->run.items, self->run.count));
        int64_t size = middle_size(self);
        *(self->run.count && take_failure(self->run, best) ? &self->failing : &self->passing) =
            size;
    }
    END(self);
}
