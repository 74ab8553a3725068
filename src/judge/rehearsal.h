/* How one way of running a file does on the examples. */
#pragma once

#include "judge/protocol.h"
#include "problem/problem.h"

struct rehearsal {
    bool was_held;
    int right, answered; /* an answer counts only if it has the result's type */
    bool varies;         /* its answers were not all the same */
    bool may_be_right;   /* it gave no wrong answer, and did not fail except by being slow */
    struct outcome last; /* of the example at which it stopped, or else of the last one */
    struct value answer; /* the latest that counted */
    struct greeting greeting;
};

/* Counts `last` as the outcome of that example. `may_be_right` must have begun as true. */
void mark_example(struct rehearsal *rehearsal, struct arena *arena,
                  const struct signature *signature, const struct test_case *example);

/* Positive if `a` went better than `b`, and 0 if neither did. */
int compare_rehearsals(const struct rehearsal *a, const struct rehearsal *b);
