/* Choosing the solution among a folder's sources. */
#pragma once

#include "languages/source.h"
#include "system/words.h"

/* A starter, whether ours or a teacher's, names its parameters and never uses them. */
bool is_starter(const struct source *source, const struct signature *signature);

/* A solution that has nothing to do with the likeliest one. The paths are among the sources. */
struct rival {
    const char *path; /* NULL if there is none */
    const char *of;
    bool is_as_likely;
};

/* Adds the likeliest to be the solution: one, or if languages tie, one in each. */
struct rival find_candidates(const struct words *sources, const struct signature *signature,
                             struct words *candidates);

/* Adds the few files besides `judged` that may be a solution too, likeliest first, by their names
 * within the folder. If no file is plainly one, any may be, under another function's name. */
void find_other_attempts(const char *folder, const struct signature *signature, const char *judged,
                         struct words *names);
