/* Problem files that have an Input section and no Function. */
#pragma once

#include "problem/file/layout.h"
#include "problem/file/sections.h"

/* Sets the file's signature, constraints and layout, as those of one case. If the input has several
 * cases, it sets `repeats` too. */
bool read_contest(struct arena *arena, const struct sections *sections, struct problem_file *file,
                  struct fault *fault);

/* Reads pairs of fenced blocks, an input and its output, into a file that is otherwise complete. */
bool read_contest_examples(struct arena *arena, const struct section *section,
                           struct problem_file *file, struct fault *fault);

/* The method `write_arguments` of a problem with one case. */
void write_contest_arguments(const struct problem *problem, struct text *out,
                             struct value arguments);
