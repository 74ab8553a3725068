/* The test data of a problem package. */
#pragma once

#include "first_judge/plan.h"

struct selection {
    struct cases samples, secret; /* no two alike */
};

static inline void release_selection(struct selection *selection) {
    release_cases(&selection->samples);
    release_cases(&selection->secret);
}

/* Every variant of a known mistake that a whole test plan catches fails one of the secret cases. */
bool select_cases(struct run *run, const struct plan_options *options, struct selection *selection);

bool is_wrong_on(const struct plain_solution *solution, int variant, const struct test_case *test);
