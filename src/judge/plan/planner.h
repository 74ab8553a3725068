/* The state of a planner, and its steps, which are as base/coroutine.h describes. */
#pragma once

#include "judge/examiner.h"
#include "judge/plan/plan.h"
#include "judge/shrink/shrink.h"

/* The time that the validator may still take, and the cases that are too much for it. */
struct allowance {
    double seconds;
    struct reach reach;
};

struct planner {
    struct plan_request request;
    struct plan plan;
    struct arena *arena;
    struct examiner examiner;
    struct oracle *oracle;

    struct cases candidates;
    struct case_list listed;
    struct value_set seen;
    int64_t offered, left_out; /* of all the candidates so far */
    struct allowance allowance;

    int resume_at;
    struct {
        int resume_at;
        int64_t index, count;
    } part;
    struct {
        int resume_at;
        int64_t next;
    } settling;
    struct {
        int resume_at, tries;
        struct shrinker shrinker;
        struct test_case test;
    } shrinking;
};

/* The cases and the ladders each get an allowance, so that neither starves the other. */
void renew_allowance(struct planner *planner);

/* If the batch that has just been served was the validator's, takes its time from the allowance. */
void charge_validator(struct planner *planner);

/* Settles the candidates, which are in order of size. Those that the validator would take too long
 * over are left out. */
bool settle_candidates(struct planner *planner);

/* Adds cases to the plan, in rounds, until it has enough that the problem's own code lets stand. */
bool gather_cases(struct planner *planner);

bool make_ladders(struct planner *planner);
