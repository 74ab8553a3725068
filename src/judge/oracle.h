/* Asking a problem's own code whether cases are valid, and for their right answers. The functions
 * that return bool are steps, as base/coroutine.h describes. */
#pragma once

#include "judge/job.h"
#include "judge/reach.h"

/* A fault of the problem, which is never the solution's. */
struct problem_fault {
    const char *cause; /* a sentence that goes on from the part's name; NULL if there is no fault */
    int part;          /* which code, as a batch's `solution`; THE_SUBMISSION for the constraints */
    struct test_case test; /* that shows it, if its arguments are a list */
    struct outcome outcome;
};

struct case_list {
    struct test_case **items;
    int64_t count;
};

/* What has been learnt of the Valid function. */
struct validity {
    struct reach reach;
    int64_t answered;
    struct cases refused;
    double seconds_spent, late_seconds; /* before cases ran, and on unchecked ones that failed */
};

struct oracle {
    const struct problem *problem;
    struct arena *arena;
    struct batch *batch; /* what a paused step is waiting for */
    double seconds;      /* the solution's time limit, of which the reference's is a part */
    bool lacks_reference;
    bool keeps_lengths;  /* a case that loses calls to refusals is filled up again */
    bool must_answer;    /* every case gets the whole time limit, however many have reached it */
    bool puts_off_valid; /* every case is left unchecked, however small */
    bool is_searching;   /* batches are light, and a case that the reference fails is left out */

    struct reach reach;
    int64_t unreached;        /* how many cases were too much */
    uint64_t refused_methods; /* a bit for each that the reference has raised an error in */
    struct validity validity;
    struct problem_fault fault;

    int time_outs;
    double seconds_spent, overhead;
    struct oracle_step {
        int resume_at;
        int64_t next;
        struct case_list asked;
    } validating, solving;
};

/* Gives a state, and if it can an answer, to each case that has none. They should be in order of
 * size, since what is learnt of the reference's reach holds from then on. It stops at a fault. */
bool settle_cases(struct oracle *oracle, struct case_list cases);

/* Adds what another oracle has found to be too much for the reference, and for Valid. */
void adopt_reach(struct oracle *oracle, struct extents for_reference, struct extents for_valid);

/* Points to each of the cases. */
struct case_list list_cases(struct arena *arena, struct cases cases);

/* Makes a batch of `count` empty jobs for one part of the problem, spread over a few lanes. */
struct job *begin_batch(struct oracle *oracle, int part, int64_t count, double seconds);

/* The same, with a job for each of the cases. */
void ask_about(struct oracle *oracle, int part, struct case_list cases, double seconds);

/* A list of one string, which is what a program reads for the case. */
struct value input_as_argument(const struct oracle *oracle, struct value arguments);

/* Records a fault, unless there is one already. */
void blame_problem(struct oracle *oracle, struct problem_fault fault);
