/* Comparing what two programs printed, word by word. */
#pragma once

#include "value/value.h"

/* What may differ between two words that agree. */
struct leeway {
    /* For numbers. If it is 0, only a right answer with a decimal point has any, and that is the
     * usual 10^-6: otherwise 3.0 would pass for 3, which no contest allows. */
    double tolerance;
    bool ignores_case;
};

struct word {
    struct value letters; /* a string; empty at the end of the text */
    int64_t line, number; /* the word's line, and its place on it, from 1 */
};

/* Both are strings. If they differ, sets the first two words that do. */
bool words_differ(struct value got, struct value expected, struct leeway leeway,
                  struct word difference[2]);
