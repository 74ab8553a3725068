/* Judging solutions of one problem, from their files to their reports. */
#pragma once

#include "languages/prepare.h"
#include "report/report.h"

#include <pthread.h>

/* What all the solutions share. */
struct session {
    const struct problem *problem;
    struct workspace workspace;
    struct plan_options options; /* a count of 0 means the usual one */
    struct plan given;           /* if it has cases, no others are run */

    /* A plan is made when the first function, or the first program, needs it. */
    pthread_mutex_t lock;
    struct arena arena;
    struct plan plans[2];
};

/* Ends with close_workspace. */
void close_session(struct session *session);

/* One solution. */
struct entry {
    struct submission submission; /* the session fills in what concerns the problem */
    int64_t jobs;
    void (*progress)(const char *stage, double fraction); /* may be NULL */
};

/* Several threads may do this at once. The report is in the arena, and lacks only the solution's
 * name and the command that repeats it. After Ctrl-C it means nothing. */
struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry);
