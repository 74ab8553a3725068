/* Starting a program in a session of its own. */
#pragma once

#include "run/process.h"

/* The child gets `ends` as its streams, with -1 for one that is closed, and no other descriptor.
 * Returns 0 and sets the id, or else returns the number of the error. */
int spawn(const struct launch *launch, int ends[STREAMS], pid_t *id);
