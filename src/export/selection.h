/* The test data of a problem package. */
#pragma once

#include "problem/puzzle.h"

struct selection {
    struct cases samples, secret; /* no two alike */
};

/* Every variant of a known mistake that a whole test plan catches fails one of the secret cases. */
struct selection select_cases(struct arena *arena, const struct puzzle_problem *puzzle,
                              uint64_t seed);

bool is_wrong_on(const struct problem *problem, int mistake, int variant,
                 const struct test_case *test);
