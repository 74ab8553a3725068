#include "judge/climb.h"

#include "base/coroutine.h"

#include <math.h>

enum { REPEATS = 2 };

static double latest_time(const struct growth *ladder) {
    return ladder->count ? ladder->timings[ladder->count - 1].seconds : 0;
}

/* The ladders are climbed side by side until one gets slow. That one then goes on alone, so that a
 * slow solution does not pay for its slowest rungs on every ladder. Returns -1 when all are done.
 */
static int next_ladder(const struct climb *climb, double limit) {
    int lowest = -1, slowest = -1;
    for (int i = 0; i < climb->plan->ladders.count; i++) {
        const struct growth *ladder = &climb->ladders[i];
        if (climb->next_rungs[i] >= climb->plan->ladders.items[i].rungs.count)
            continue;
        if (lowest < 0 || ladder->count < climb->ladders[lowest].count)
            lowest = i;
        if (slowest < 0 || latest_time(ladder) > latest_time(&climb->ladders[slowest]))
            slowest = i;
    }
    return slowest >= 0 &&
                   latest_time(&climb->ladders[slowest]) - overhead_of(&climb->ladders[slowest]) >
                       limit / 20
               ? slowest
               : lowest;
}

/* A rung that may well reach the limit gets a new process, which saves reaching it twice. */
static bool may_reach_limit(const struct growth *ladder, double limit) {
    if (ladder->count < 2)
        return false;
    double rise = latest_time(ladder) / fmax(ladder->timings[ladder->count - 2].seconds, 1e-5);
    return latest_time(ladder) > limit / 2000 &&
           latest_time(ladder) * fmax(rise * rise * rise, 8) > limit / 2;
}

static struct test_case rung_of(const struct climb *climb, int64_t rung) {
    return climb->plan->ladders.items[climb->ladder].rungs.items[rung];
}

static void record_rung(struct climb *climb, struct examiner *examiner) {
    struct growth *ladder = &climb->ladders[climb->ladder];
    const struct outcome *outcome = &climb->result.outcome;
    bool timed_out = outcome->ending == OVER_TIME;
    ARENA_PUSH(examiner->arena, &climb->results) = climb->result;
    /* A crash on a small case must not hide a time-out further up. */
    int64_t size = case_size(examiner->problem, climb->result.test.arguments);
    bool is_given_up = ends_run(&climb->result) ||
                       (outcome->ending == CRASHED && size > examiner->problem->small_size);
    climb->next_rungs[climb->ladder] += is_given_up ? INT32_MAX : 1;
    if (outcome->ending == ANSWERED || timed_out)
        ladder->timings[ladder->count++] =
            (struct timing){size, timed_out ? examiner->seconds : outcome->seconds, timed_out};
}

static void set_up(struct climb *climb, struct arena *arena, double tick) {
    int count = climb->plan->ladders.count;
    climb->quick_size = INT64_MAX;
    climb->ladders = ARENA_NEW(arena, struct growth, count);
    climb->next_rungs = ARENA_NEW(arena, int64_t, count);
    for (int i = 0; i < count; i++) {
        const struct ladder *ladder = &climb->plan->ladders.items[i];
        climb->ladders[i] =
            (struct growth){ladder->shape, ARENA_NEW(arena, struct timing, ladder->rungs.count),
                            .includes_start = climb->is_program, .tick = tick};
    }
}

static int slowest_ladder(const struct climb *climb) {
    int slowest = 0;
    for (int i = 1; i < climb->plan->ladders.count; i++)
        if (latest_time(&climb->ladders[i]) > latest_time(&climb->ladders[slowest]))
            slowest = i;
    return slowest;
}

static int64_t largest_quick_size(const struct growth *ladder, double limit) {
    int64_t size = 0;
    for (int i = 0; i < ladder->count; i++)
        if (ladder->timings[i].seconds - overhead_of(ladder) < limit / 1000)
            size = ladder->timings[i].size;
    return size;
}

/* Noise and warming up only add time, so the least of several is kept. But a call that is suddenly
 * hundreds of times as quick was answered from a cache. */
static void record_repeat(struct climb *climb) {
    struct timing *timing = &climb->growth.timings[climb->rung];
    double seconds = climb->result.outcome.seconds;
    if (climb->result.outcome.ending == ANSWERED && seconds > timing->seconds / 200)
        timing->seconds = fmin(timing->seconds, seconds);
}

/* Only the highest rungs decide the degree, and a slow one is steady enough as it is. */
static bool is_worth_repeating(const struct climb *climb, double limit) {
    enum { DECIDING_RUNGS = 6 };
    const struct test_case rung = rung_of(climb, climb->rung);
    /* A rung without an answer has no timing, and then the later ones are out of step. */
    return !climb->is_rough && climb->growth.class != TOO_QUICK &&
           case_size(climb->plan->problem, rung.arguments) ==
               climb->growth.timings[climb->rung].size &&
           climb->rung >= climb->growth.count - DECIDING_RUNGS &&
           climb->growth.timings[climb->rung].seconds < limit / 20;
}

bool climb_ladders(struct climb *climb, struct examiner *examiner) {
    const double limit = examiner->seconds;
    BEGIN(climb);
    set_up(climb, examiner->arena, examiner->tick);
    if (!climb->plan->ladders.count)
        FINISH(climb);
    while (!is_exhausted(&examiner->patience) && (climb->ladder = next_ladder(climb, limit)) >= 0) {
        climb->result = (struct result){
            rung_of(climb, climb->next_rungs[climb->ladder]),
            .fresh = climb->is_program || may_reach_limit(&climb->ladders[climb->ladder], limit)};
        AWAIT(climb, run_cases_fairly(examiner, &climb->result, 1));
        record_rung(climb, examiner);
        if (is_limit(climb->result.outcome.ending)) {
            climb->quick_size = largest_quick_size(&climb->ladders[climb->ladder], limit);
            break;
        }
    }

    climb->ladder = slowest_ladder(climb);
    climb->growth = climb->ladders[climb->ladder];
    classify_growth(&climb->growth);
    for (climb->repeat = 0; climb->repeat < REPEATS; climb->repeat++)
        for (climb->rung = 0; climb->rung < climb->growth.count; climb->rung++) {
            if (is_exhausted(&examiner->patience) || !is_worth_repeating(climb, limit))
                continue;
            climb->result =
                (struct result){rung_of(climb, climb->rung), .fresh = climb->is_program};
            AWAIT(climb, run_cases(examiner, &climb->result, 1));
            record_repeat(climb);
        }
    classify_growth(&climb->growth);
    END(climb);
}
