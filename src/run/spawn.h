/* Starting a program in a session of its own. */
#pragma once

#include "run/process.h"

/* The child gets `ends` as its streams, with -1 for one that is closed, and no other descriptor.
 * Returns 0 and sets the id, or else returns the number of the error. */
int spawn(const struct launch *launch, int ends[STREAMS], pid_t *id);

/* Starts a program, by its absolute path, at the lowest priority and to go on after we have ended.
 * It keeps the descriptor `held` open, and none of our others. */
void spawn_in_background(const struct words *command, const char *folder, int held);
