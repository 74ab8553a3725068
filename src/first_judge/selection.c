#include "first_judge/selection.h"

#include <string.h>

bool is_wrong_on(const struct plain_solution *solution, int variant, const struct test_case *test) {
    struct plain plain;
    return make_plain(&test->instance, &plain) &&
           solution->answer(&plain, variant) != test->expected;
}

static bool holds(const struct cases *cases, const struct test_case *test) {
    for (int64_t i = 0; i < cases->count; i++)
        if (compare_instances(&cases->items[i].instance, &test->instance) == 0)
            return true;
    return false;
}

static void pick(struct run *run, struct selection *selection, const struct test_case *test) {
    if (!holds(&selection->samples, test) && !holds(&selection->secret, test))
        add_case(run, &selection->secret, &test->instance, test->shape);
}

/* The smallest case that catches it, for the contestant's sake, and the largest, for safety. */
static void pick_against(struct run *run, const struct cases *pool,
                         const struct plain_solution *solution, int variant,
                         struct selection *selection) {
    for (int from_end = 0; from_end < 2; from_end++)
        for (int64_t i = 0; i < pool->count; i++) {
            const struct test_case *test = &pool->items[from_end ? pool->count - 1 - i : i];
            if (!holds(&selection->samples, test) && is_wrong_on(solution, variant, test)) {
                pick(run, selection, test);
                break;
            }
        }
}

bool select_cases(struct run *run, const struct plan_options *options,
                  struct selection *selection) {
    enum { POOL = 2000, SAMPLES = 3, SIZES_FOR_EACH_SHAPE = 6 };
    const struct testing *testing = options->testing;
    SCOPED_CASES pool = {0};
    if (!make_plan(run, options, POOL, &pool) || !add_examples(run, options, &selection->samples))
        return false;
    keep_first_cases(&selection->samples, SAMPLES);
    for (int64_t i = 0; i < pool.count; i++)
        if (strcmp(pool.items[i].shape, "extreme") == 0)
            pick(run, selection, &pool.items[i]);
    for (const struct mistake *mistake = testing->mistakes; mistake->id; mistake++)
        for (int variant = mistake->solution.first_variant;
             variant <= mistake->solution.last_variant; variant++)
            pick_against(run, &pool, &mistake->solution, variant, selection);

    /* Full size among these is what stops exhaustive search. */
    for (const struct shape *shape = testing->shapes; shape->name; shape++)
        for (int64_t i = 1; i <= SIZES_FOR_EACH_SHAPE; i++) {
            SCOPED_CASES made = {0};
            if (add_generated(run, options, shape, options->most_size * i / SIZES_FOR_EACH_SHAPE,
                              POOL + i, &made))
                pick(run, selection, &made.items[0]);
        }
    sort_cases(&selection->secret);
    return run_ok(run);
}
