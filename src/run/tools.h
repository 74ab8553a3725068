/* Programs that are called as contest programmers call their tools: a generator with a seed and a
 * size, and a checker, as testlib has it, with the files of the input, the output and the answer.
 */
#pragma once

#include "run/worker.h"

/* Adds the arguments that the worker's job gives its program, and writes the files that they name.
 * They hold no spaces. On failure errno is set. */
bool add_tool_arguments(const struct worker *worker, struct words *arguments);

/* Turns the outcome of a checker into true, false or a fault of its own. */
void read_checker_status(struct outcome *outcome, int status);
