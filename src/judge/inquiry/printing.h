/* Whether a function prints the right answer where it should return it. */
#pragma once

#include "judge/examiner.h"

struct printing {
    bool prints_answer;

    int resume_at;
    struct results reruns;
};

/* A step, as base/coroutine.h describes. It starts from all zeros. */
bool look_for_printing(struct printing *printing, struct examiner *examiner);
