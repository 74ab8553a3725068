/* Shrinking a case through the generator that made it. A rule that only the problem's own code
 * knows refuses most edits, but the generator can make a smaller case that keeps it. */
#pragma once

#include "judge/examiner.h"

struct regeneration {
    int resume_at, round;
    int64_t passing, failing; /* sizes for the generator: none failed at the first */
    struct results run;
};

/* A step, as base/coroutine.h describes. It bisects the generator's size, with several seeds at
 * each, and replaces the result by each smaller one that has the same verdict. */
bool regenerate(struct regeneration *self, struct examiner *examiner, struct result *best);
