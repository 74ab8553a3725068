/* The numbers and strings in a solution's source. A bug that hangs on one, such as a marker that an
 * input may also hold, is out of reach of chance. AFL's dictionaries do the same for a fuzzer. */
#pragma once

#include "problem/problem.h"
#include "syntax/tokens.h"

/* Each is a list without repeats. */
struct literals {
    struct value numbers, words;
};

/* Leaves out the numbers that any case is likely to have anyway. */
struct literals find_literals(struct arena *arena, const struct syntax *syntax, const char *source);
