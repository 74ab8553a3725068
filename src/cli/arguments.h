/* From the command line to an invocation. Each function reports what it refuses. */
#pragma once

#include "cli/command.h"
#include "puzzles/testing.h"

#define LARGEST_SEED INT64_C(1000000000000000000)

/* With --help or --version, the command and the puzzle may be NULL. Reorders argv. */
enum exit_status parse_arguments(int argc, char **argv, struct invocation *invocation);

/* These leave the value as it is when the flag is absent. */
bool number_flag(const struct invocation *invocation, enum flag flag, int64_t least, int64_t most,
                 int64_t *value);
bool shape_flag(const struct invocation *invocation, const struct shape **shape);
bool size_flag(const struct invocation *invocation, enum flag flag, uint64_t *bytes);
bool seconds_flag(const struct invocation *invocation, enum flag flag, double *seconds);
