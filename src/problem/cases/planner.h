/* A plan that is being made. */
#pragma once

#include "problem/cases/builder.h"
#include "value/set.h"

struct case_planner {
    const struct constraints *constraints;
    struct arena *arena;
    const struct plan_options *options;
    struct cases *plan;
    struct range sizes;

    struct arena *lasting; /* for as long as the planner lives */
    struct value_set seen;
    struct random random;
    int64_t cells; /* of the cases that it has added */
};

/* Adds a copy of a valid case, unless the plan is full or has it already, or it is too large. */
bool offer_case(struct case_planner *planner, struct value arguments, const char *shape);

/* Adds the simplest cases that the plan lacks, until it has `count` cases in all. */
void add_tiny_cases(struct case_planner *planner, int64_t count);
