/* The problem that a command names: a puzzle under its rule flags, or a problem file. */
#pragma once

#include "cli/command.h"
#include "problem/file/file.h"

/* `file` is set to NULL for a puzzle. */
enum exit_status load_problem(struct arena *arena, const struct invocation *invocation,
                              const struct problem **problem, const struct problem_file **file);

/* Adds the cases of --input or --text. */
enum exit_status load_given_cases(struct arena *arena, const struct invocation *invocation,
                                  const struct problem_file *file, struct cases *cases);
