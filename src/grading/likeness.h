/* Telling when two submissions are the same but for names, comments and spacing. */
#pragma once

#include "problem/problem.h"

struct likeness {
    uint64_t digest;
    int64_t tokens; /* 0 if there is no code but starters */
};

/* Of all the sources in a folder, whatever they are called, except for untouched starters. */
struct likeness measure_likeness(const char *folder, const struct problem *problem);
