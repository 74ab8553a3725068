/* The state of a planner, and its steps, which are as base/coroutine.h describes. */
#pragma once

#include "judge/checker.h"
#include "judge/examiner.h"
#include "judge/plan/plan.h"
#include "judge/shrink/shrink.h"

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
    int64_t largest_offered;   /* the size of the largest of them, or of a rung */

    int resume_at;
    struct {
        int resume_at;
        int64_t index, count;
    } part;
    struct checker_audit checker_audit;
    struct {
        int resume_at, tries;
        struct shrinker shrinker;
        struct test_case test;
    } shrinking;
};

/* Adds cases to the plan, in rounds, until it has enough that the problem's own code lets stand. */
bool gather_cases(struct planner *planner);

bool make_ladders(struct planner *planner);
