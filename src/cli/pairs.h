/* The .in and .ans files that `gen -o` writes. */
#pragma once

#include "cli/command.h"

/* What they are named after. */
struct pairs {
    const char *folder; /* NULL if there are to be none */
    const char *shape;  /* NULL for a mix */
    int64_t size, seed, count;
};

/* Complains if any of the files exists, so that all are written or none. */
enum exit_status check_pairs_are_new(const struct pairs *pairs);

enum exit_status save_pair(const struct pairs *pairs, int64_t index, const struct text *input,
                           const struct text *answer);
