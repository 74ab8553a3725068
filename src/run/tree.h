/* What /proc says about a tree: a session's leader, the session, and all their descendants. */
#pragma once

#include "base/common.h"

#include <sys/types.h>

struct usage {
    double seconds; /* of processor time, with that of the children that have been waited for */
    bool is_busy;   /* a thread is running, or is waiting for a processor or a disk */
    int64_t threads;

    /* In bytes. */
    uint64_t resident; /* the members' sum, in which a shared page counts for each of them */
    uint64_t peak;     /* the most that one member has ever had */
    uint64_t stack;    /* the largest stack of a main thread */
};

struct usage measure_tree(pid_t leader);

/* Resident bytes, with each shared page counted once. This walks the page tables, and is slow. */
uint64_t proportional_memory(pid_t leader);

void kill_tree(pid_t leader);

/* Kills our own children, and returns how many there were. */
int kill_children(void);
