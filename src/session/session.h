/* Judging solutions of one problem, from their code to their reports.
 *
 * Like a trial, a session runs nothing itself. Its steps, as base/coroutine.h describes them, pause
 * with a request for the host: the command, which has processes and threads, or the page.
 *
 *     struct judging judging = {&session, &arena, &solution, options};
 *     while (judge_solution(&judging))
 *         serve(&judging.request);
 */
#pragma once

#include "judge/parts.h"
#include "judge/trial.h"
#include "languages/syntax.h"
#include "repair/search.h"

/* Code that the host can run: a solution, an edit of one, or a part of the problem file. */
struct runnable {
    int part; /* as a batch's `solution` */
    struct signature signature;
    const struct syntax *syntax;   /* NULL until the host has found it out */
    const char *code;              /* NULL if it is in a file that the host knows of */
    const struct report *original; /* of the solution, if this is an edit */
    bool is_draft;                 /* an edit, or a schema of many, that is only to be screened */
    int copy;                      /* of a schema, the one to run */
    bool skips_checked_build;
    bool is_program; /* it is a generator or a checker, and is not a function */

    /* What the host sets when it prepares it. */
    bool is_ready, has_checked_build;
    bool repeats_quickly;  /* it is a program, and one run costs it little more than a call */
    bool takes_other_code; /* it is the draft of a script, which SWITCH_EDIT can rewrite */
    bool rereads_code;     /* a process that has started notices SWITCH_EDIT */
    /* How it runs, and under which limits. If it is not ready, the judgement says why. */
    struct report report;

    bool is_prepared;
};

/* What all the solutions share. */
struct session {
    const struct problem *problem;
    const struct problem_file *file; /* NULL for a puzzle */
    /* By part, the path of a program that wins over the file's own code, or NULL. */
    const char *paths[FIRST_MISTAKE];
    struct plan_options options; /* a count of 0 means the usual one */
    struct cases given;          /* if there are any, no others are run */
    double seconds;              /* the time limit that plans are made for */
    struct host *host;           /* whatever the host keeps for itself */

    /* Plans are made, and the problem's own code is prepared, when they are first needed. */
    struct arena arena;
    struct plan samples;
    struct plan plans[2][2]; /* for slow and for quick code, from the seed and from the next */
    struct runnable *parts;
    struct shared_streams streams; /* for whoever closes the session to release */
};

struct request {
    enum {
        PREPARE,     /* `runnable`, with `examples` to rehearse on and `arena` for what it sets */
        RUN_BATCH,   /* fill in the outcomes of `batch`, which is not empty, from `runnable` */
        START_ANEW,  /* end every process, so that no later job meets one that has run before */
        DISCARD,     /* an edit that was prepared is needed no more */
        SWITCH_EDIT, /* the draft in `runnable` has other `code`, or another `copy`, to run */
        /* A host with one thread may ignore the rest. */
        LOCK, /* the session, against other threads; these nest */
        UNLOCK,
        SHARE_REPAIR, /* run try_edits to its end on any number of copies of the judging */
    } kind;
    struct runnable *runnable;
    struct batch *batch;
    const struct cases *examples;
    struct arena *arena;
};

struct judging_options {
    const struct plan *plan;      /* in place of the session's, or NULL */
    const struct cases *examples; /* to rehearse on in place of the session's, or NULL */
    double seconds;               /* in place of the time limit, or 0 */
    double search_seconds;        /* for the deeper search, or 0 for none */
    bool traces, repairs, scores;
    struct scoring scoring;
    bool shows_prints;     /* of the smallest failure */
    bool stops_at_failure; /* this and the next are as in a trial's options */
    double tick;
};

/* The work on one solution. Several may go on at once, each in a thread of its own. */
struct judging {
    struct session *session;
    struct arena *arena;
    struct runnable *solution;
    struct judging_options options;

    /* In the arena. It lacks only the solution's name and the command that repeats a case. */
    struct report report;

    /* For the host to read at each pause. */
    struct request request;
    const char *stage;
    double fraction;

    /* For the host to set. */
    double now;                 /* in seconds, from any start */
    bool is_cancelled;          /* the steps then end soon, and what they find means nothing */
    struct problem_fault fault; /* of code that cannot be run */

    const struct plan *plan; /* what find_plan found */
    struct shared_search *search;
    struct steps {
        struct step {
            int resume_at;
        } top, verdict, part, serving, rerun, repair, edits, edit, loading, screening, confirming,
            discarding;
        struct {
            int resume_at;
            bool is_for_quick;
        } finding;
        struct {
            int resume_at;
            struct planner *planner;
            struct batch *batch;
        } planning;
        struct {
            int resume_at;
            struct trial *trial;
            bool is_locked;
            struct batch *batch;
        } trying;
        struct batch rerun_batch;
        struct edit_in_trial {
            int index, end; /* of the edit at hand, and after the last that this thread has taken */
            bool passes;
            struct arena arena; /* for as long as the runnable is built */
            struct runnable runnable;
            struct cases examples;
            bool is_schema;
            struct schema schema;
            int first; /* the index of its first edit */

            struct arena scratch; /* for the screening of one edit */
            struct examiner *examiner;
            struct results results;
            int64_t added; /* how many of them are being run */

            struct judging_options options;
            struct report report;
        } edited;
    } steps;
};

static inline bool has_reference(const struct session *session) {
    return !session->file || session->paths[THE_REFERENCE] || session->file->reference.code;
}

/* One of the problem's own parts, which may not have been prepared yet. */
struct runnable *part_of(struct session *session, int part);

/* Does all that the options ask for, and sets the report. */
bool judge_solution(struct judging *judging);

/* These add to a report that has a failure. */
bool trace_failure(struct judging *judging);
bool look_for_repair(struct judging *judging);

/* Tries edits of the search in progress until none is left. */
bool try_edits(struct judging *judging);

/* Whether it can be given thousands of cases. */
static inline bool is_quick(const struct runnable *runnable) {
    return is_function(&runnable->report) || runnable->repeats_quickly;
}

/* Points `plan` at what quick solutions, or the others, are tried on. It may hold a fault. */
bool find_plan(struct judging *judging, bool for_quick, bool from_next_seed);

/* Makes any plan, in the session's arena, unless it has been made. */
bool fill_plan(struct judging *judging, struct plan *plan, struct plan_request request);

/* Drops the step in progress, wherever it stands, and keeps the report. It releases no lock. */
void abandon_steps(struct judging *judging);
