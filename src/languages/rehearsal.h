/* Trying a build on the examples. */
#pragma once

#include "judge/protocol.h"

struct rehearsal {
    bool was_held;
    int right, answered; /* an answer counts only if it has the result's type */
    bool varies;         /* its answers were not all the same */
    bool may_be_right;   /* it gave no wrong answer, and did not fail except by being slow */
    struct outcome last; /* of the example at which it stopped, or else of the last one */
    struct greeting greeting;
};

struct build;

/* Runs the recipe on the examples, up to the first that gets no answer, and sets the build's
 * rehearsal. Unless it `is_patient`, the time limit is short, and OVER_TIME proves nothing. */
void rehearse(struct build *build, bool is_patient);

/* Positive if `a` went better than `b`, and 0 if neither did. */
int compare_rehearsals(const struct rehearsal *a, const struct rehearsal *b);
