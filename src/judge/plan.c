#include "judge/plan.h"

#include "problem/order.h"

int64_t usual_case_count(const struct problem *problem, bool for_function) {
    enum { FOR_A_FUNCTION = 2000, FOR_A_PROGRAM = 150, BESIDE_A_SWEEP = 50 };
    return for_function ? FOR_A_FUNCTION
                        : max64(FOR_A_PROGRAM, problem->swept_values + BESIDE_A_SWEEP);
}

static void solve_cases(const struct problem *problem, struct cases *cases) {
    for (int64_t i = 0; i < cases->count; i++)
        cases->items[i].expected = problem->methods->answer(problem, cases->items[i].arguments);
}

/* Steps are short at first, since an exponential solution goes from quick to hopeless within a few.
 * There is no short last step, whose time would say nothing. */
static int64_t next_rung(int64_t size, int64_t most) {
    enum { DOUBLING_FROM = 60 };
    int64_t step = size < DOUBLING_FROM ? max64(size / 4, 1) : size;
    return most - size <= step || most - size - step <= step / 2 ? most : size + step;
}

static struct ladder make_ladder(struct arena *arena, const struct problem *problem,
                                 const struct plan_options *options, const char *shape) {
    struct ladder ladder = {shape};
    int64_t size = min64(max64(problem->small_size / 2, problem->least_size), options->most_size);
    for (int64_t last = -1; last < options->most_size; size = next_rung(size, options->most_size)) {
        struct test_case rung = {.shape = shape};
        if (problem->methods->make_case(problem, arena, shape, size, options->seed, 0,
                                        &rung.arguments))
            ARENA_PUSH(arena, &ladder.rungs) = rung;
        last = size;
    }
    solve_cases(problem, &ladder.rungs);
    return ladder;
}

struct plan make_plan(struct arena *arena, const struct problem *problem,
                      const struct plan_options *options) {
    struct plan plan = {problem};
    for (int64_t i = 0; i < problem->examples.count && plan.cases.count < options->count; i++)
        if (case_size(problem, problem->examples.items[i].arguments) <= options->most_size)
            ARENA_PUSH(arena, &plan.cases) = problem->examples.items[i];
    problem->methods->plan(problem, arena, options, &plan.cases);
    sort_cases(problem, &plan.cases);
    solve_cases(problem, &plan.cases);
    for (const char *const *shape = problem->worst_shapes; *shape; shape++)
        ARENA_PUSH(arena, &plan.ladders) = make_ladder(arena, problem, options, *shape);
    return plan;
}
