/* Giving cases to a solution that is ready to run. */
#pragma once

#include "first_judge/judge.h"

/* How to start it. */
struct recipe {
    struct words command;
    struct text folder;         /* empty for ours */
    bool is_function;           /* served by a driver; otherwise a new process for each case */
    double head_start;          /* added to a program's time for its runtime to start */
    struct text runner, callee; /* for the report */
    struct call_form call;
};

void release_recipe(struct recipe *recipe);

struct worker {
    const struct contest *contest;
    const struct recipe *recipe;
    struct process process;
    int64_t served;
    struct text callee;
};

void release_worker(struct worker *worker);
#define SCOPED_WORKER __attribute__((cleanup(release_worker))) struct worker

/* Starts a process if there is none. Replaces what the outcome held. */
void run_case(struct worker *worker, const struct test_case *test, struct outcome *outcome);

/* The same in a process that has seen no other case. */
void run_alone(struct worker *worker, const struct test_case *test, struct outcome *outcome);

/* The same as run_case, but a limit that an old process reaches must be reached alone too: what
 * hundreds of calls leak, or one stall of the machine, is not the case's fault. */
void run_fairly(struct worker *worker, const struct test_case *test, struct outcome *outcome);

static inline bool is_limit(enum verdict verdict) {
    return verdict == TIME_LIMIT || verdict == MEMORY_LIMIT || verdict == OUTPUT_LIMIT;
}

double start_up_seconds(const struct contest *contest);
