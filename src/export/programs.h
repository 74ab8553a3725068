/* The programs in a problem file's package. */
#pragma once

#include "export/exporter.h"

/* A Python program that reads a case, calls the function or the class in `code`, and prints. */
void write_as_program(struct text *out, const struct problem_file *file, const char *code);

/* Sets `validation` to the lines of problem.yaml that say how outputs are compared. Fails if they
 * cannot be compared as the judge does. `reads_input` is whether write_as_program's has worked. */
bool add_validators(struct exporter *exporter, bool reads_input, const char **validation);
