/* The prose of a problem file. */
#pragma once

#include "problem/file/layout.h"
#include "problem/file/sections.h"

/* The file's own prose, then its constraints, then what a program reads and prints. */
const char *compose_statement(struct arena *arena, const struct sections *sections,
                              const struct problem_file *file);

/* Whether the prose has the number -1, as in "return -1 if there is none". */
bool mentions_minus_one(struct lines prose);

/* The number in a line such as "Time limit: 3 s" of a contest's statement or a kit, or else
 * `usual`. */
double stated_limit(const struct problem *problem, const char *label, const char *unit,
                    double usual);

/* A mistake's prose as one paragraph. */
const char *explain_mistake(struct arena *arena, const struct section *mistake);
