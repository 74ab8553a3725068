/* Giving jobs to a solution that is ready to run. */
#pragma once

#include "judge/protocol.h"
#include "problem/problem.h"
#include "run/workspace.h"

/* How to start a solution. */
struct recipe {
    struct words command; /* already inside the sandbox, if there is one */
    struct text folder;   /* to run in; empty for ours */
    bool is_function;     /* served by a driver; otherwise each job is a run of the program */
    bool can_trace;
    double head_start; /* added to a program's time, for its runtime to start */

    struct words repeater; /* the command of a program's repeater, or empty */
    bool repeats_itself;   /* the program's own command is one, if GAUNTLET_REPEAT is set */

    const char *variable; /* NAME=VALUE for its environment, or NULL */

    /* For a runtime that reports a crash only on standard error. If it finds such a report there,
     * it sets the outcome's cause, line and trace. May be NULL. */
    void (*read_crash)(struct arena *arena, const struct recipe *recipe, const char *errors,
                       struct outcome *outcome);
    struct text source_path; /* of the person's file, as its compiler was given it */
    int draft_file;          /* open for writing, to switch a draft to another edit; or 0 */
    bool rereads_draft;      /* a running driver notices when that has been done */

    struct target target;
    const struct binding *binding; /* if the function was chosen when its driver was built */
    struct arena arena;            /* for that binding, and the descriptions that it points into */

    const struct problem *problem; /* writes a program's input; a function does not need it */
};

void release_recipe(struct recipe *recipe);

/* One lane of one solution. A function's driver has GAUNTLET_PRINTS=1 in its environment if its
 * prints are kept. Otherwise its standard output is /dev/null, and it may save itself the work. */
struct worker {
    const struct workspace *workspace;
    const struct recipe *recipe;
    struct process process;
    int64_t served;           /* by this process */
    int64_t most_cells;       /* of a case that its process has been given */
    struct greeting greeting; /* of the latest process, in the arena of the batch that started it */
    bool keeps_prints;        /* this process does */

    /* The greeting's binding again, in an arena that lasts as long as the process. */
    const struct binding *binding;
    struct arena arena;

    bool is_repeating; /* its process is a repeater, as run/repeater.h describes */
    int input_file;    /* a repeater's standard input, or 0 */
    int false_alarms;  /* jobs that went wrong in a repeater, and well in an ordinary process */

    /* The job in progress. */
    const struct batch *batch;
    struct job *job;       /* NULL if there is none */
    int64_t burst;         /* how many jobs from that one on are sent together */
    int64_t longest_burst; /* that its calls have lately been quick enough for */
    enum { LOADING, ANSWERING, RECOVERING, RERUNNING } stage;
    struct text input;
};

void release_worker(struct worker *worker);
#define SCOPED_WORKER __attribute__((cleanup(release_worker))) struct worker

/* Runs one job under the batch's time limit, starting a process if there is none, and fills in its
 * outcome. Ctrl-C leaves it NOT_RUN. */
void run_job(struct worker *worker, const struct batch *batch, struct job *job);

/* The same in steps, for several workers at once. While the worker has a `job`, poll its process
 * and call continue_job. In a light batch it may take a burst of the jobs after that one too. */
void begin_job(struct worker *worker, const struct batch *batch, struct job *job);
void continue_job(struct worker *worker);

/* Kills the job in progress, and leaves it NOT_RUN. */
void abandon_job(struct worker *worker);
