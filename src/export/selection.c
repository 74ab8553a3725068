#include "export/selection.h"

#include "judge/plan/plan.h"
#include "problem/order.h"

bool is_wrong_on(const struct problem *problem, int mistake, int variant,
                 const struct test_case *test) {
    return !values_agree(problem->methods->wrong_answer(
                             problem, &(struct variant){mistake, variant}, 1, test->arguments),
                         test->expected);
}

static bool holds(const struct cases *cases, const struct test_case *test) {
    for (int64_t i = 0; i < cases->count; i++)
        if (compare_values(cases->items[i].arguments, test->arguments) == 0)
            return true;
    return false;
}

static void pick(struct arena *arena, struct selection *selection, const struct test_case *test) {
    if (!holds(&selection->samples, test) && !holds(&selection->secret, test))
        ARENA_PUSH(arena, &selection->secret) = *test;
}

/* Picks the smallest case that catches it, for the contestant's sake, and the largest, for safety.
 */
static void pick_against(struct arena *arena, const struct plan *pool, int mistake, int variant,
                         struct selection *selection) {
    const struct cases *cases = &pool->cases;
    for (int from_end = 0; from_end < 2; from_end++)
        for (int64_t i = 0; i < cases->count; i++) {
            const struct test_case *test = &cases->items[from_end ? cases->count - 1 - i : i];
            if (!holds(&selection->samples, test) &&
                is_wrong_on(pool->problem, mistake, variant, test)) {
                pick(arena, selection, test);
                break;
            }
        }
}

struct selection select_cases(struct arena *arena, const struct puzzle_problem *puzzle,
                              uint64_t seed) {
    enum { POOL = 2000, SAMPLES = 3, SIZES_FOR_EACH_SHAPE = 6 };
    const struct problem *problem = &puzzle->problem;
    struct plan pool =
        make_plan(arena, problem, &(struct plan_options){seed, POOL, problem->most_size});
    struct selection selection = {
        {problem->examples.items, min64(problem->examples.count, SAMPLES)}};
    struct cases limits = cases_at_limits(problem, arena, problem->most_size);
    for (int64_t i = 0; i < limits.count; i++)
        pick(arena, &selection, &limits.items[i]);
    for (int mistake = 0; mistake < problem->mistake_count; mistake++)
        for (int variant = 0; variant < problem->mistakes[mistake].variants; variant++)
            pick_against(arena, &pool, mistake, variant, &selection);

    /* Full size among these is what stops exhaustive search. */
    for (const struct shape *shape = puzzle->testing->shapes; shape->name; shape++)
        for (int64_t i = 1; i <= SIZES_FOR_EACH_SHAPE; i++) {
            struct test_case test = {.shape = shape->name};
            if (make_puzzle_case(problem, arena, shape->name,
                                 problem->most_size * i / SIZES_FOR_EACH_SHAPE, seed, POOL + i,
                                 &test.arguments))
                pick(arena, &selection, &test);
        }
    for (int64_t i = 0; i < selection.secret.count; i++) {
        struct test_case *test = &selection.secret.items[i];
        test->expected = problem->methods->answer(problem, test->arguments);
    }
    sort_cases(problem, &selection.secret);
    return selection;
}
