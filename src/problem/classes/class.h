/* A problem file that declares a class. */
#pragma once

#include "problem/file/file.h"

/* Sets the problem's sizes, limits and methods from its class's rules. */
void describe_class(struct arena *arena, struct problem_file *file);

/* Reads the calls of one case: as a list, or as LeetCode's two arrays. */
bool read_calls(struct arena *arena, const struct signature *class, const char **at,
                struct value *calls, struct fault *fault);

/* ---- For a whole program ---- */

extern const char calls_layout[]; /* in Markdown */

void write_laid_out_calls(struct text *out, struct value calls);
bool read_laid_out_calls(struct arena *arena, const struct signature *class, const char *text,
                         struct cases *cases, struct fault *fault);

void write_printed_results(struct text *out, struct value results);
bool read_printed_results(struct arena *arena, const struct signature *class, struct value calls,
                          const char *text, struct value *results);
