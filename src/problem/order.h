/* Which of two cases is smaller: the one with fewer cells, then the shorter, then the simpler. */
#pragma once

#include "problem/problem.h"

/* The number in a domain that is nearest to 0. */
static inline int64_t simplest_in(const struct domain *domain) {
    return clamp64(0, domain->least, domain->most);
}

/* How many steps a number or letter is from the simplest in its domain. */
uint64_t steps_from_simplest(const struct domain *domain, struct value cell);

/* A case with all that decides its place, so that sorting works it out only once. */
struct ranked_case {
    const struct problem *problem;
    struct test_case test;
    int64_t size, cells, decimals;
    double weight;
};

struct ranked_case rank_case(const struct problem *problem, struct test_case test);

/* Only cases with the same arguments are equal. */
int compare_ranked(const struct ranked_case *a, const struct ranked_case *b);
int compare_cases(const struct problem *problem, struct value a, struct value b);

/* By size, and then as above. Of equal cases, those of one shape stay together. */
void sort_cases(const struct problem *problem, struct cases *cases);
