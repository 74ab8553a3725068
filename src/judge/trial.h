/* Judging one solution. A trial runs nothing itself: it hands out batches of jobs, and whoever
 * serves it fills in their outcomes.
 *
 *     struct trial *trial = open_trial(&arena, &plan, &options);
 *     for (struct batch *batch; (batch = next_batch(trial));)
 *         serve(batch);
 *     struct judgement judgement = close_trial(trial);
 *
 * It has no clock, and its budgets count calls. So the same plan and the same solution give the
 * same judgement on any machine, unless a time limit is reached, or the solution fails and is slow
 * enough to exhaust the trial's patience, or is too slow for the whole of the deeper search. */
#pragma once

#include "judge/judgement.h"
#include "judge/search/search.h"

struct trial_options {
    double seconds; /* of processor time, for one case */
    bool is_program;
    bool has_checked_build; /* the server can run THE_CHECKED_BUILD */
    /* Only the verdict is wanted. The first failure that is found is given as it is. */
    bool stops_at_failure;
    bool is_scored; /* the judgement gets a tally */
    double tick;    /* the least time that the server's clock can tell, if it is coarse */
    struct search_options search;
};

struct trial;

/* The trial, its outcomes and its judgement all live in the arena. */
struct trial *open_trial(struct arena *arena, const struct plan *plan,
                         const struct trial_options *options);

/* Takes the outcomes of the last batch, and returns the next, or NULL when the trial is over. */
struct batch *next_batch(struct trial *trial);

/* Whether the trial needs the shared streams to itself, from now until this is false again. */
bool uses_shared_streams(const struct trial *trial);

/* What the trial is doing, in a word, and how far it has got from 0 to 1. */
const char *trial_stage(const struct trial *trial, double *fraction);

/* A trial may be closed before it is over, but its judgement then means nothing. */
struct judgement close_trial(struct trial *trial);
