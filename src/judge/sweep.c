#include "judge/sweep.h"

#include "base/coroutine.h"
#include "judge/tally.h"

/* A function's cases go round this many processes however many run at once, so that one that keeps
 * state meets the same calls on every machine. For a score there is one, since a class keeps the
 * processors busy anyway, and an autograder has little memory. */
enum { FUNCTION_LANES = 4 };

/* The first batch is short, in case all of it crashes. */
enum { FIRST_BATCH = 8, LATER_BATCH = 48 };

/* Once a case has failed, the sweep goes on for this many time limits. */
enum { SWEEP_TIME = 3 };

static void line_up(struct sweep *sweep, struct arena *arena) {
    const struct plan *plan = sweep->plan;
    int lanes = plan->is_given      ? 1
                : sweep->is_program ? MOST_LANES
                : sweep->is_scored  ? 1
                                    : FUNCTION_LANES;
    sweep->results = ARENA_NEW(arena, struct result, plan->cases.count);
    for (int64_t i = 0; i < plan->cases.count; i++)
        sweep->results[i] = (struct result){plan->cases.items[i], (int)(i % lanes)};
}

/* ---- Bands of sizes ---- */

/* Chooses the next cases of at most that size, and returns false if there are none. */
static bool choose_batch(struct sweep *sweep, int64_t most_size) {
    const struct plan *plan = sweep->plan;
    int64_t first = sweep->next, count = 0;
    int64_t most = min64(first && !sweep->band.lost_processes ? LATER_BATCH : FIRST_BATCH,
                         plan->cases.count - first);
    while (count < most &&
           case_size(plan->problem, plan->cases.items[first + count].arguments) <= most_size)
        count++;
    sweep->band.count = count;
    return count > 0;
}

static void take_result(struct sweep *sweep, struct arena *arena, const struct result *result) {
    /* A rung may be one of the plan's cases too, and must not count twice. */
    if (has_failed(result) && !sweep->plan->is_given &&
        !add_to_set(arena, &sweep->failed, result->test.arguments))
        return;
    ARENA_PUSH(arena, &sweep->ran) = *result;
    sweep->is_cut_short |= sweep->stops_at_failure && has_failed(result);
}

static void take_case(struct sweep *sweep, struct arena *arena, const struct result *result) {
    if (has_run(result))
        take_result(sweep, arena, result);
    sweep->is_cut_short |= ends_run(result);
}

/* Those that there was no time for stay for later. */
static void take_batch(struct sweep *sweep, struct arena *arena) {
    const struct result *first = &sweep->results[sweep->next];
    for (int64_t end = sweep->next + sweep->band.count; sweep->next < end; sweep->next++) {
        const struct result *result = &sweep->results[sweep->next];
        if (result > first && !has_run(result) && !sweep->is_cut_short &&
            result->test.state != LEFT_OUT)
            return;
        take_case(sweep, arena, result);
        sweep->band.failures += has_failed(result);
        sweep->band.lost_processes += result->outcome.lost_process;
    }
}

/* Runs the cases that are left, up to a size. Once enough of them have failed, more would add
 * nothing but time, and the rest are passed over. */
static bool run_band(struct sweep *sweep, struct examiner *examiner, int64_t most_size,
                     int64_t enough_failures) {
    enum { ENOUGH_LOST_PROCESSES = 8 };
    __auto_type band = &sweep->band;
    BEGIN(band);
    sweep->stage = "testing";
    band->failures = band->lost_processes = 0;
    while (!sweep->is_cut_short && choose_batch(sweep, most_size)) {
        if (band->failures < enough_failures && band->lost_processes < ENOUGH_LOST_PROCESSES &&
            !is_exhausted(&examiner->patience)) {
            AWAIT(band, run_cases_fairly(examiner, sweep->results + sweep->next, band->count));
            take_batch(sweep, examiner->arena);
        } else {
            sweep->next += band->count;
        }
    }
    END(band);
}

/* A verdict needs only the first limit. But one on the tiniest case is a slip, and a score must
 * know how the solution does on the others. Returns whether to go on with those. */
static bool pass_over_tiniest(struct sweep *sweep) {
    const struct plan *plan = sweep->plan;
    if (!sweep->is_scored || !sweep->is_cut_short || plan->is_given)
        return false;
    int64_t next = 0;
    while (next < plan->cases.count && is_tiniest(plan->problem, plan->cases.items[next].arguments))
        next++;
    if (next == plan->cases.count || has_run(&sweep->results[next]))
        return false;
    sweep->next = next;
    sweep->is_cut_short = false;
    return true;
}

/* ---- The checked build ---- */

static void take_fault(struct sweep *sweep, struct arena *arena) {
    sweep->checked = sweep->checking.fault;
    if (!has_run(&sweep->checked))
        return;
    sweep->is_cut_short |= sweep->stops_at_failure;
    for (int64_t i = 0; i < sweep->ran.count; i++)
        if (sweep->ran.items[i].test.arguments.items == sweep->checked.test.arguments.items)
            return;
    ARENA_PUSH(arena, &sweep->ran) = sweep->checked; /* It is a rung, which now counts as a case. */
}

/* ---- The whole ---- */

/* Of the rungs, only the first to fail in each way counts as a case, so that a failure never reads
 * "passed all". */
static void take_ladders(struct sweep *sweep, struct arena *arena) {
    bool is_counted[NOT_JUDGED + 1] = {[ACCEPTED] = true};
    for (int64_t i = 0; i < sweep->climb.results.count; i++) {
        const struct result *rung = &sweep->climb.results.items[i];
        if (has_run(rung) && !is_counted[rung->verdict])
            take_result(sweep, arena, rung);
        is_counted[rung->verdict] = true;
    }
}

bool sweep_plan(struct sweep *sweep, struct examiner *examiner) {
    enum { ENOUGH_FAILURES = 30 };
    const struct plan *plan = sweep->plan;
    BEGIN(sweep);
    line_up(sweep, examiner->arena);
    allow_until(&examiner->patience, SWEEP_TIME);
    AWAIT(sweep, run_band(sweep, examiner, plan->is_given ? INT64_MAX : plan->problem->small_size,
                          INT64_MAX));
    if (pass_over_tiniest(sweep)) {
        allow_until(&examiner->patience, SWEEP_TIME + 2);
        AWAIT(sweep, run_band(sweep, examiner, plan->problem->small_size, INT64_MAX));
    }
    if (!plan->is_given && !sweep->is_cut_short) {
        sweep->stage = "timing";
        sweep->climb = (struct climb){plan, sweep->is_program,
                                      sweep->band.failures > 0 || sweep->stops_at_failure};
        AWAIT(sweep, climb_ladders(&sweep->climb, examiner));
    }
    /* This comes late so that the checked build has had time to be made. */
    if (sweep->has_checked_build && !(sweep->stops_at_failure && sweep->is_cut_short)) {
        sweep->stage = "checking";
        sweep->checking = choose_small(examiner->arena, sweep->ran, sweep->is_program);
        AWAIT(sweep, run_checked(&sweep->checking, examiner));
        take_fault(sweep, examiner->arena);
    }
    take_ladders(sweep, examiner->arena);
    AWAIT(sweep,
          run_band(sweep, examiner, min64(plan->problem->most_size / 3, sweep->climb.quick_size),
                   ENOUGH_FAILURES));
    AWAIT(sweep, run_band(sweep, examiner, sweep->climb.quick_size, ENOUGH_FAILURES));
    if (sweep->has_checked_build && !plan->is_given && !examiner->patience.has_failure) {
        sweep->stage = "checking";
        sweep->checking =
            choose_large(examiner, sweep->ran, sweep->climb.results, sweep->is_program);
        AWAIT(sweep, run_checked(&sweep->checking, examiner));
        take_fault(sweep, examiner->arena);
    }
    sweep->is_partial = is_exhausted(&examiner->patience) && !sweep->is_cut_short;
    END(sweep);
}
