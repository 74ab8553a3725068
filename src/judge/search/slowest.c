#include "judge/search/slowest.h"

#include "judge/search/mutate.h"
#include "problem/cases/schedule.h"

#include <math.h>

/* How many times slower than the worst shapes a case must be to be worth trying, and to be enough.
 */
enum { CLEARLY_SLOWER = 3, FAR_SLOWER = 60 };

static bool build(const struct plan *plan, struct arena *arena, const struct blueprint *blueprint,
                  int64_t size, struct test_case *test) {
    const struct problem *problem = plan->problem;
    *test = (struct test_case){.shape = "reshaped"};
    if (!problem->methods->make_case(problem, arena, blueprint->shape, size, plan->seed,
                                     blueprint->index, &test->arguments))
        return false;
    for (int i = 0; i < blueprint->count; i++)
        reshape_case(problem, arena, blueprint->edits[i], &test->arguments);
    return case_size(problem, test->arguments) <= plan->most_size;
}

/* First come the worst shapes as they are. After that, the best so far gains an edit or has one
 * replaced, or now and then another shape starts afresh. */
static struct blueprint next_blueprint(struct ascent *ascent) {
    const char *const *shapes = ascent->plan->problem->worst_shapes;
    struct random *random = &ascent->random;
    struct blueprint next = ascent->best;
    int64_t count = 0;
    while (shapes[count])
        count++;
    if (ascent->tries++ < count)
        return (struct blueprint){shapes[ascent->tries - 1]};
    if (random_chance(random, 30))
        next = (struct blueprint){shapes[random_between(random, 0, count)], ascent->tries};
    do {
        bool adds = !next.count || (next.count < MOST_RESHAPINGS && random_chance(random, 70));
        int place = adds ? next.count++ : (int)random_between(random, 0, next.count - 1);
        next.edits[place] = (struct random){random_bits(random)};
    } while (random_chance(random, 50));
    return next;
}

/* A program is timed in a process of its own, and needs a larger case to stand out from its start.
 */
struct results propose_slower(struct ascent *ascent, struct arena *arena) {
    const struct plan *plan = ascent->plan;
    int64_t size = size_within(&plan->problem->signature, plan->problem->limits, plan->most_size,
                               NULL, ascent->is_program ? 10000 : 2000);
    struct results results = {0};
    for (int i = 0; i < ASCENT_WIDTH; i++) {
        struct result result = {.fresh = ascent->is_program};
        ascent->trying[results.count] = next_blueprint(ascent);
        if (build(plan, arena, &ascent->trying[results.count], size, &result.test))
            ARENA_PUSH(arena, &results) = result;
    }
    return results;
}

bool take_timings(struct ascent *ascent, struct results results) {
    const double least_gain = 1.15, least_timed = 2e-5;
    for (int64_t i = 0; i < results.count; i++) {
        const struct outcome *outcome = &results.items[i].outcome;
        double seconds = is_limit(outcome->ending) ? INFINITY : fmax(outcome->seconds, least_timed);
        /* A process's first call is slow only because it is cold. */
        if (!has_run(&results.items[i]) ||
            (!ascent->is_program && !outcome->earlier && isfinite(seconds)))
            continue;
        if (!ascent->trying[i].count)
            ascent->plain_seconds = fmax(ascent->plain_seconds, seconds);
        if (seconds > least_gain * ascent->best_seconds) {
            ascent->best = ascent->trying[i];
            ascent->best_seconds = seconds;
        }
    }
    return ascent->best_seconds <= FAR_SLOWER * ascent->plain_seconds;
}

bool make_slowest(const struct ascent *ascent, struct arena *arena, struct test_case *test) {
    const struct plan *plan = ascent->plan;
    return ascent->best.count && ascent->best_seconds > CLEARLY_SLOWER * ascent->plain_seconds &&
           build(plan, arena, &ascent->best, timed_size(plan->problem, plan->most_size), test);
}
