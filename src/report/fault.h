/* Saying what is wrong with a problem. */
#pragma once

#include "judge/parts.h"

/* Adds the fault, its place in the file, and the case that shows it. `file` is NULL for a puzzle.
 * `paths` is as in a session. */
void write_problem_fault(struct text *out, const struct problem *problem,
                         const struct problem_file *file, const char *const *paths,
                         const struct problem_fault *fault);
