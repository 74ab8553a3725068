/* What a build remembers of its rehearsals. A toolchain needs only what toolchain.h declares. */
#pragma once

#include "languages/toolchain.h"

struct rehearsals {
    struct arena *arena;
    bool is_patient; /* they get the whole time limit */
    struct past_rehearsal *items;
    int64_t count;
};

/* For when the build's files change, so that the same command may do something else. */
void forget_rehearsals(struct build *build);
