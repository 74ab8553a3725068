#include "problem/order.h"

#include "value/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

uint64_t steps_from_simplest(const struct domain *domain, struct value cell) {
    int64_t simplest = simplest_in(domain);
    if (cell.kind == VALUE_NAME)
        return 0;
    if (cell.kind == VALUE_FLOAT)
        return (uint64_t)fmin(fabs(cell.real - (double)simplest), 0x1p62);
    for (int i = 0; i < domain->choice_count; i++)
        if (domain->choices[i] == cell.integer)
            return (uint64_t)i;
    return cell.integer < simplest ? (uint64_t)simplest - (uint64_t)cell.integer
                                   : (uint64_t)cell.integer - (uint64_t)simplest;
}

static int count_decimals(double real) {
    enum { MANY = 7 };
    int decimals = 0;
    for (int64_t scale = 1; decimals < MANY && round(real * (double)scale) / (double)scale != real;
         scale *= 10)
        decimals++;
    return decimals;
}

/* A negative number weighs a little more than its opposite, so that 1 comes before -1. */
static double weight_of(const struct domain *domain, struct value cell) {
    if (cell.kind == VALUE_FLOAT)
        return fabs(cell.real) + (cell.real < 0 ? 0.25 : 0);
    return (double)steps_from_simplest(domain, cell) +
           (cell.kind == VALUE_INTEGER && cell.integer < 0 ? 0.25 : 0);
}

static void add_weights(struct ranked_case *ranked, const struct domain *domain,
                        struct value value) {
    /* Of two trees with as many nodes, the one with fewer nulls is easier to read. */
    if (is_gap(value)) {
        ranked->decimals++;
        return;
    }
    ranked->cells++;
    for (int i = 0; i < value.count; i++)
        add_weights(ranked, domain, value.items[i]);
    if (!has_items(value))
        ranked->weight += weight_of(domain, value);
    if (value.kind == VALUE_FLOAT)
        ranked->decimals += count_decimals(value.real);
}

struct ranked_case rank_case(const struct problem *problem, struct test_case test) {
    struct ranked_case ranked = {problem, test, case_size(problem, test.arguments)};
    for (int i = 0; i < test.arguments.count; i++)
        add_weights(&ranked, &problem->limits[i].domain, test.arguments.items[i]);
    return ranked;
}

static int compare_in_turn(const struct domain *domain, struct value a, struct value b) {
    if (!has_items(a)) {
        int order = ORDER(steps_from_simplest(domain, a), steps_from_simplest(domain, b));
        return order ? order : compare_values(b, a);
    }
    int order = ORDER(a.count, b.count);
    for (int i = 0; !order && i < a.count; i++)
        order = compare_in_turn(domain, a.items[i], b.items[i]);
    return order;
}

int compare_ranked(const struct ranked_case *a, const struct ranked_case *b) {
    int order = ORDER(a->cells, b->cells);
    order = order ? order : ORDER(a->size, b->size);
    order = order ? order : ORDER(a->decimals, b->decimals);
    order = order ? order : ORDER(a->weight, b->weight);
    for (int i = 0; !order && i < a->test.arguments.count; i++)
        order = compare_in_turn(&a->problem->limits[i].domain, a->test.arguments.items[i],
                                b->test.arguments.items[i]);
    return order;
}

int compare_cases(const struct problem *problem, struct value a, struct value b) {
    struct ranked_case first = rank_case(problem, (struct test_case){a}),
                       second = rank_case(problem, (struct test_case){b});
    return compare_ranked(&first, &second);
}

static int compare_for_sorting(const void *a, const void *b) {
    const struct ranked_case *first = a, *second = b;
    int order = ORDER(first->size, second->size);
    order = order ? order : compare_ranked(first, second);
    return order ? order : strcmp(first->test.shape, second->test.shape);
}

void sort_cases(const struct problem *problem, struct cases *cases) {
    SCOPED_ARENA scratch = {0};
    struct ranked_case *ranked = ARENA_NEW(&scratch, struct ranked_case, cases->count);
    for (int64_t i = 0; i < cases->count; i++)
        ranked[i] = rank_case(problem, cases->items[i]);
    qsort(ranked, (size_t)cases->count, sizeof *ranked, compare_for_sorting);
    for (int64_t i = 0; i < cases->count; i++)
        cases->items[i] = ranked[i].test;
}
