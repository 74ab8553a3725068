/* What /proc says about the processes that we started. */
#pragma once

#include "base/common.h"

#include <sys/types.h>

/* A tree is a session leader, its session, and all their descendants. */

/* Resident bytes now, or the most that any one member has had, if that is more. */
uint64_t tree_memory(pid_t leader);
void kill_tree(pid_t leader);

/* Kills our own children, and returns how many there were. */
int kill_children(void);
