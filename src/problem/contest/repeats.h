/* An input that starts with "t cases". It is a problem of its own, around the problem of one case:
 * each of its arguments is an array with that argument of every case. */
#pragma once

#include "problem/file/file.h"

struct repeats {
    struct constraints whole;    /* on t and on each total */
    struct constraints measured; /* those of one case, with its share of each total as well */
};

/* Turns a complete file for one case into the file for several. */
void repeat_problem(struct arena *arena, struct problem_file *file);

/* As line_broken_by and read_laid_out, for a file that has been through that. */
const char *line_broken_by_cases(const struct problem_file *file, struct value arguments);
bool read_repeated_input(struct arena *arena, const struct problem_file *file, const char *text,
                         struct cases *cases, struct fault *fault);
