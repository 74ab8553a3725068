/* Judging solutions of one problem, from their files to their reports. */
#pragma once

#include "languages/prepare.h"
#include "problem/file/file.h"
#include "report/fault.h"
#include "report/report.h"

#include <pthread.h>

/* What all the solutions share. */
struct session {
    const struct problem *problem;
    const struct problem_file *file; /* NULL for a puzzle */
    const char *against;             /* a reference that wins over the file's, or NULL */
    struct workspace workspace;
    struct plan_options options; /* a count of 0 means the usual one */
    struct cases given;          /* if there are any, no others are run */

    /* Plans are made, and the problem's own code is built, when they are first needed. */
    pthread_mutex_t lock; /* recursive, since making a plan runs that code */
    struct arena arena;
    struct plan plans[2], samples;
    struct part *parts;
};

void init_session(struct session *session);

/* Ends with close_workspace. */
void close_session(struct session *session);

static inline bool has_reference(const struct session *session) {
    return !session->file || session->against || session->file->reference.code;
}

/* One solution. */
struct entry {
    struct submission submission; /* the session fills in what concerns the problem */
    int64_t jobs;
    const struct plan *plan; /* in place of the session's, or NULL */
    double seconds;          /* in place of the time limit, or 0 */
    bool sanitizes, traces, repairs, scores;
    bool stops_at_failure;                                /* as in a trial's options */
    void (*progress)(const char *stage, double fraction); /* may be NULL */
};

/* Several threads may do this at once. The report is in the arena, and lacks only the solution's
 * name and the command that repeats it. After Ctrl-C it means nothing. */
struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry);

/* The same for one of the problem file's own mistakes. */
struct report judge_mistake(struct session *session, struct arena *arena, const struct entry *entry,
                            int mistake);

/* The plan that functions, or programs, are tried on. It may hold a fault. */
const struct plan *plan_for(struct session *session, const struct entry *entry, bool is_function);

/* Makes any other plan, in the session's arena. */
struct plan serve_planner(struct session *session, const struct entry *entry,
                          struct plan_request request);

/* What is wrong with the problem, with the place in its file and the case that shows it. */
static inline void write_fault(struct text *out, const struct session *session,
                               const struct problem_fault *fault) {
    write_problem_fault(out, session->problem, session->file, session->against, fault);
}
