/* The patterns that can become clues. */
#pragma once

#include "judge/examiner.h"

/* With fewer cases than these on a side, a pattern could well be chance. */
enum { ENOUGH_FAILURES = 5, ENOUGH_PASSES = 20 };

#define FOR_EACH(result, results)                         \
    for (const struct result *(result) = (results).items; \
         (result) && (result) < (results).items + (results).count; (result)++)

struct evidence {
    const struct problem *problem;
    struct results passes, failures; /* of distinct cases, and at least one failure */
};

struct pattern {
    const char *id;
    /* If the evidence bears the pattern out, adds one sentence about it and returns true. */
    bool (*holds)(const struct evidence *evidence, struct text *sentence);
    bool is_of_answers; /* it describes the wrong answers, and not where they are; one such is
                           enough */
    bool is_of_output;  /* it makes sense where an answer is all that a program prints */
};

/* The most telling first. Ends at one without an id. */
extern const struct pattern patterns[];

/* The number or letter among the arguments that has one value in every failure, or -1. */
int find_fixed_argument(const struct evidence *evidence);

int64_t least_failing_size(const struct evidence *evidence);
