/* The test data of a package. */
#include "export/package.h"
#include "problem/order.h"
#include "value/set.h"

#include <string.h>

struct selection {
    struct exporter *exporter;
    struct cases pool; /* those that are known to be valid and have answers, from small to large */
    struct value_set samples, taken;
};

bool is_caught_by(const struct test_case *test, int variant) {
    struct value mark = test->mistaken.count ? test->mistaken.items[variant] : (struct value){0};
    return mark.kind == VALUE_LIST || mark.integer != MISTAKE_PASSES;
}

static void pick(struct selection *selection, const struct test_case *test) {
    struct exporter *exporter = selection->exporter;
    if (!is_in_set(&selection->samples, test->arguments) &&
        add_to_set(exporter->arena, &selection->taken, test->arguments))
        ARENA_PUSH(exporter->arena, &exporter->secret) = *test;
}

/* The smallest case that catches it, for the contestant's sake, and the largest, for safety. */
static void pick_against(struct selection *selection, int variant) {
    const struct cases *pool = &selection->pool;
    for (int from_end = 0; from_end < 2; from_end++)
        for (int64_t i = 0; i < pool->count; i++) {
            const struct test_case *test = &pool->items[from_end ? pool->count - 1 - i : i];
            if (is_caught_by(test, variant) && !is_in_set(&selection->samples, test->arguments)) {
                pick(selection, test);
                break;
            }
        }
}

/* The largest case of each shape, and as many again that are spread over the whole pool. */
static void pick_spread(struct selection *selection) {
    enum { SPREAD = 40 };
    const struct cases *pool = &selection->pool;
    struct arena *arena = selection->exporter->arena;
    struct value_set shapes = {0};
    for (int64_t i = pool->count - 1; i >= 0; i--) {
        const struct test_case *test = &pool->items[i];
        if (add_to_set(arena, &shapes, string_value(arena, test->shape, strlen(test->shape))) ||
            is_always_kept(test) || i % (pool->count / SPREAD + 1) == 0)
            pick(selection, test);
    }
}

static bool add_to_pool(struct selection *selection, const struct test_case *test) {
    bool is_fit = test->state == SOLVED && !test->is_unchecked;
    if (is_fit)
        ARENA_PUSH(selection->exporter->arena, &selection->pool) = *test;
    return is_fit;
}

void select_cases(struct exporter *exporter) {
    enum { SAMPLES = 3 };
    const struct plan *plan = &exporter->plan;
    const struct cases *examples = &plan->problem->examples;
    struct selection selection = {exporter};
    for (int64_t i = 0; i < examples->count && exporter->samples.count < SAMPLES; i++)
        if (add_to_set(exporter->arena, &selection.samples, examples->items[i].arguments))
            ARENA_PUSH(exporter->arena, &exporter->samples) = examples->items[i];
    for (int64_t i = 0; i < plan->cases.count; i++)
        add_to_pool(&selection, &plan->cases.items[i]);
    for (int variant = 0; variant < count_variants(plan->problem); variant++)
        pick_against(&selection, variant);
    pick_spread(&selection);

    /* These are what stops a slow solution. */
    bool is_short = plan->compared_up_to.kind != VALUE_NONE;
    for (int i = 0; i < plan->ladders.count; i++) {
        const struct cases *rungs = &plan->ladders.items[i].rungs;
        int64_t top = rungs->count - 1;
        while (top >= 0 && !add_to_pool(&selection, &rungs->items[top]))
            top--;
        if (top >= 0)
            pick(&selection, &rungs->items[top]);
        is_short |= top < rungs->count - 1;
    }
    if (is_short)
        add_note(exporter, "the largest cases are left out, so a slow solution may pass. Give a "
                           "quicker reference with --against FILE, or make Valid quicker");
    sort_cases(plan->problem, &exporter->secret);
}
