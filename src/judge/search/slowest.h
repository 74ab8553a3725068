/* Climbing from the worst shapes towards a case on which a solution is slower still.
 *
 * A large case is too dear to try by the hundred. So what climbs is a way of making a case: a shape
 * and a few edits. It is timed at a middling size, and only the slowest is made at the full size.
 */
#pragma once

#include "base/random.h"
#include "judge/examiner.h"
#include "judge/plan/plan.h"

enum { MOST_RESHAPINGS = 6, ASCENT_WIDTH = 6 };

struct blueprint {
    const char *shape;
    int64_t index;
    struct random edits[MOST_RESHAPINGS];
    int count;
};

/* The first three members must be set, and the rest start as zero. */
struct ascent {
    const struct plan *plan;
    bool is_program;
    struct random random;

    int64_t tries;
    struct blueprint best, trying[ASCENT_WIDTH];
    double best_seconds, plain_seconds; /* the second is of the slowest shape without edits */
};

/* The next few cases to time, in the arena. */
struct results propose_slower(struct ascent *ascent, struct arena *arena);

/* Takes their results, and returns false if it has climbed high enough. */
bool take_timings(struct ascent *ascent, struct results results);

/* The slowest at the full size. Returns false if it is not clearly slower than the worst shapes. */
bool make_slowest(const struct ascent *ascent, struct arena *arena, struct test_case *test);
