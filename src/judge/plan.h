/* The cases of a trial, with their right answers. Any number of trials may share one plan. */
#pragma once

#include "problem/problem.h"

/* Cases of one worst shape, at growing sizes. */
struct ladder {
    const char *shape;
    struct cases rungs;
};

struct plan {
    const struct problem *problem;
    struct cases cases; /* from small to large */
    struct {
        struct ladder *items;
        int count;
    } ladders;
    bool is_given; /* the person chose the cases, so they run in their order, in one process */
};

/* How many cases a solution gets unless the person says. A program gets fewer, since each of its
 * cases takes a new process. */
int64_t usual_case_count(const struct problem *problem, bool for_function);

struct plan make_plan(struct arena *arena, const struct problem *problem,
                      const struct plan_options *options);
