/* Making a failing case as small as it will go.
 *
 * The shrinker sees only the problem's order on cases and whether a candidate still fails:
 *
 *     while (next_candidate(&shrinker))
 *         shrinker.still_fails = fails(shrinker.candidate);
 *
 * Every candidate meets the constraints, is smaller than the best so far, and comes only once. The
 * caller may stop at any time. */
#pragma once

#include "judge/shrink/edit.h"
#include "problem/order.h"
#include "value/set.h"

struct shrinker {
    const struct problem *problem;
    struct arena *arena; /* for the candidates */
    int64_t least_size;
    struct ranked_case best;

    struct value candidate;
    bool still_fails;

    struct value_set tried;
    struct arena scratch; /* for the draft of a candidate */
    int64_t work;

    struct {
        int resume_at;
        struct ranked_case ranked;
        bool succeeded;
    } offer;
    struct {
        int resume_at, step;
        struct value base;
        uint64_t most, amount, works, too_much;
    } bisection;
    struct {
        int resume_at, count, pass;
        int focus; /* the case of the input that is being edited, from 1; 0 for the whole */
        bool improved;
        struct edits edits;
        int64_t next, longest_cut, most_work;
    } round;
};

/* No candidate will have a size below `least_size`. */
struct shrinker new_shrinker(const struct problem *problem, struct arena *arena,
                             struct value failing, int64_t least_size);
void release_shrinker(struct shrinker *shrinker);

/* Returns false when no edit helps any more. */
bool next_candidate(struct shrinker *shrinker);
