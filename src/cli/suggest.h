/* The name that someone probably meant to type. */
#pragma once

#include "cli/command.h"

struct suggestion {
    const char *typed;
    const char *best;
    int64_t distance;
    struct text choices;
};

void consider_name(struct suggestion *suggestion, const char *name);

/* Complains that there is no such `kind` of thing, with the best name or else all of them, each
 * after `prefix`. Releases the suggestion. */
enum exit_status refuse_name(struct suggestion *suggestion, const char *kind, const char *prefix);
