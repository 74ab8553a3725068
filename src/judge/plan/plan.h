/* The cases of a trial, with their right answers. Any number of trials may share one plan.
 *
 * Making one may take jobs for a problem's own code, so a planner is served just as a trial is. */
#pragma once

#include "judge/oracle.h"
#include "problem/file/kit.h"

/* Cases of one worst shape, at growing sizes. */
struct ladder {
    const char *shape;
    struct cases rungs;
};

struct plan {
    const struct problem *problem;
    uint64_t seed;
    int64_t most_size;
    struct cases cases; /* from small to large */
    struct {
        struct ladder *items;
        int count;
    } ladders;
    bool is_given; /* the person chose the cases, so they run in their order, in one process */
    bool lacks_reference;

    struct extents too_much; /* for the reference */
    uint64_t refused_methods;
    struct validity validity;
    /* If the larger cases lack answers or were left out: for each argument, the largest length or
     * number at which there is an answer to compare with. Otherwise VALUE_NONE. */
    struct value compared_up_to;
    struct problem_fault fault; /* if there is one, the plan is of no use */
};

/* The kit whose stored cases and answers stand in for a reference, or NULL. */
static inline const struct kit *kit_of(const struct plan *plan) {
    return plan->lacks_reference ? plan->problem->kit : NULL;
}

/* Whether other cases cannot be told from those that a line about `result` forbids. */
static inline bool has_only_examples(const struct plan *plan) {
    return plan->lacks_reference && plan->problem->methods->keeps_promises && !plan->is_given &&
           !kit_of(plan);
}

/* What to plan. */
struct plan_request {
    enum {
        FOR_A_TRIAL,
        FOR_A_REHEARSAL, /* the same without ladders, and only if there are no examples */
        AS_GIVEN,        /* the cases in `given`, which only need their answers */
        OF_ONE_SIZE,     /* `options.count` cases of the size `options.most_size`, in no order */
    } purpose;
    struct plan_options options;
    struct cases given;
    const char *shape; /* for OF_ONE_SIZE; NULL for a mix */

    double seconds; /* the time limit for one case */
    bool lacks_reference;
};

/* How many cases a solution gets unless the person says. A program that is slow to start gets
 * fewer. */
int64_t usual_case_count(const struct problem *problem, bool for_quick);

struct planner;

/* The planner and its plan live in the arena. */
struct planner *open_planner(struct arena *arena, const struct problem *problem,
                             const struct plan_request *request);

/* Takes the outcomes of the last batch, and returns the next, or NULL when the plan is ready. */
struct batch *next_planning_batch(struct planner *planner);

struct plan close_planner(struct planner *planner);

/* All of that at once, for a problem that has no code to run. */
struct plan make_plan(struct arena *arena, const struct problem *problem,
                      const struct plan_options *options);
