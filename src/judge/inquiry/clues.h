/* Patterns in a solution's failures. A clue is given only if it holds for every case that was run,
 * among them further cases that were chosen to refute it. */
#pragma once

#include "judge/examiner.h"
#include "judge/plan/plan.h"

enum { MOST_CLUES = 2 };

struct clues {
    struct clue {
        const char *id, *text;
    } items[MOST_CLUES];
    int count;
};

struct clue_search {
    const struct plan *plan;
    bool is_program;
    struct clues clues;

    int resume_at;
    struct results probes;
};

/* A step, as base/coroutine.h describes. The first two members must be set. */
bool find_clues(struct clue_search *search, struct examiner *examiner);
