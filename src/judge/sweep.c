#include "judge/sweep.h"

#include "base/coroutine.h"
#include "judge/reach.h"

#include <math.h>

/* A function's cases go round this many processes however many run at once, so that one that keeps
 * state meets the same calls on every machine. */
enum { FUNCTION_LANES = 4 };

/* The first batch is short, in case all of it crashes. */
enum { FIRST_BATCH = 8, LATER_BATCH = 48 };

/* Once a case has failed, the sweep goes on for this many time limits. A score is worth more. */
enum { SWEEP_TIME = 3, SCORED_SWEEP_TIME = 4 };

static void line_up(struct sweep *sweep, struct arena *arena) {
    const struct plan *plan = sweep->plan;
    int lanes = plan->is_given ? 1 : sweep->is_program ? MOST_LANES : FUNCTION_LANES;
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

/* A score gives no group away untried. So when time has run out, it still takes the examples, a
 * case at each step up in size, and the largest. */
static bool is_needed_for_score(struct sweep *sweep) {
    const struct test_case *test = &sweep->results[sweep->next].test;
    int64_t size = case_size(sweep->plan->problem, test->arguments);
    bool is_step_up = size - sweep->sampled_size > sweep->sampled_size / 2;
    sweep->sampled_size = is_step_up ? size : sweep->sampled_size;
    return sweep->is_scored &&
           (is_step_up || sweep->next == sweep->plan->cases.count - 1 || test->is_example);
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
        band->count = is_exhausted(&examiner->patience) ? 1 : band->count;
        if (band->failures < enough_failures && band->lost_processes < ENOUGH_LOST_PROCESSES &&
            (!is_exhausted(&examiner->patience) || is_needed_for_score(sweep))) {
            AWAIT(band, run_cases_fairly(examiner, sweep->results + sweep->next, band->count));
            take_batch(sweep, examiner->arena);
        } else {
            sweep->next += band->count;
        }
    }
    END(band);
}

/* ---- Past a limit, for a score ---- */

bool is_tiniest(const struct problem *problem, struct value arguments) {
    return case_size(problem, arguments) <= tiniest_size(problem);
}

bool has_large_number(const struct problem *problem, struct value arguments) {
    struct extent extent = extent_of(arguments);
    for (int i = 0; i < arguments.count; i++)
        if (extent.of[i * MEASURES_OF_AN_ARGUMENT + MAGNITUDE] > 2 * problem->small_size)
            return true;
    return false;
}

/* Chooses the small cases that have not run and are unlike the one that reached a limit. The larger
 * cases run too, unless a large number was to blame. */
static void choose_left(struct sweep *sweep, struct arena *arena) {
    const struct problem *problem = sweep->plan->problem;
    const struct result *limited = sweep->results, *end = sweep->results + sweep->next;
    while (limited < end && !is_limit(limited->outcome.ending))
        limited++;
    bool was_large = limited < end && has_large_number(problem, limited->test.arguments);
    if (limited == end || !(was_large || is_tiniest(problem, limited->test.arguments)))
        return;
    for (sweep->next = limited - sweep->results; sweep->next < sweep->plan->cases.count;
         sweep->next++) {
        const struct result *result = &sweep->results[sweep->next];
        if (case_size(problem, result->test.arguments) > problem->small_size)
            break;
        if (!has_run(result) && !is_tiniest(problem, result->test.arguments) &&
            !(was_large && has_large_number(problem, result->test.arguments)))
            ARENA_PUSH(arena, &sweep->resuming.left) = *result;
    }
    sweep->is_cut_short = was_large;
}

/* A verdict needs only the first limit, but a score must know what else the solution gets right. */
static bool resume_small(struct sweep *sweep, struct examiner *examiner) {
    __auto_type self = &sweep->resuming;
    BEGIN(self);
    choose_left(sweep, examiner->arena);
    examiner->patience.deadline = INFINITY;
    if (self->left.count)
        AWAIT(self, run_cases_fairly(examiner, self->left.items, self->left.count));
    allow_until(&examiner->patience, SCORED_SWEEP_TIME);
    for (int64_t i = 0; i < self->left.count; i++)
        take_case(sweep, examiner->arena, &self->left.items[i]);
    END(self);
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
    allow_until(&examiner->patience, sweep->is_scored ? SCORED_SWEEP_TIME : SWEEP_TIME);
    AWAIT(sweep, run_band(sweep, examiner, plan->is_given ? INT64_MAX : plan->problem->small_size,
                          INT64_MAX));
    if (sweep->is_scored && sweep->is_cut_short && !plan->is_given)
        AWAIT(sweep, resume_small(sweep, examiner));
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
