/* The order of a trial: small cases, the ladders, larger cases, and then a close look at what
 * failed. */
#include "judge/trial.h"

#include "base/coroutine.h"
#include "judge/climb.h"
#include "judge/diagnose.h"
#include "problem/order.h"

/* A function's cases go round this many processes however many run at once, so that one that keeps
 * state meets the same calls on every machine. */
enum { FUNCTION_LANES = 4 };

struct trial {
    const struct plan *plan;
    const struct problem *problem;
    struct trial_options options;
    struct examiner examiner;
    struct judgement judgement;
    const char *stage;

    struct result *results; /* one for each case of the plan */
    struct results ran;     /* those that ran, and the rungs of the ladders */
    bool is_cut_short;      /* a case reached a limit, so larger ones are pointless */

    int resume_at;
    struct {
        int resume_at;
        int64_t next, count, failures, lost_processes;
    } band;
    struct climb climb;
    struct reduction reduction;
    struct diagnosis diagnosis;
};

static int64_t size_of_result(const struct trial *trial, const struct result *result) {
    return case_size(trial->problem, result->test.arguments);
}

/* ---- Running the plan ---- */

/* Chooses the next cases of at most that size. The first batch is short, in case all of it crashes.
 */
static bool choose_batch(struct trial *trial, int64_t most_size) {
    enum { FIRST_BATCH = 8, LATER_BATCH = 48 };
    int64_t first = trial->band.next, count = 0;
    int64_t most = min64(first && !trial->band.lost_processes ? LATER_BATCH : FIRST_BATCH,
                         trial->plan->cases.count - first);
    while (count < most && size_of_result(trial, &trial->results[first + count]) <= most_size)
        count++;
    trial->band.count = count;
    return count > 0;
}

static void take_batch(struct trial *trial) {
    for (int64_t end = trial->band.next + trial->band.count; trial->band.next < end;) {
        const struct result *result = &trial->results[trial->band.next++];
        if (has_run(result))
            ARENA_PUSH(trial->examiner.arena, &trial->ran) = *result;
        trial->band.failures += has_failed(result);
        trial->band.lost_processes += result->outcome.lost_process;
        trial->is_cut_short |= ends_batch(&result->outcome) || result->verdict == NOT_JUDGED;
    }
}

/* Runs the cases that are left, up to a size. Once enough of them have failed, more would add
 * nothing but time, and the rest are passed over. */
static bool run_band(struct trial *trial, int64_t most_size, int64_t enough_failures) {
    enum { ENOUGH_LOST_PROCESSES = 8 };
    __auto_type band = &trial->band;
    BEGIN(band);
    trial->stage = "testing";
    band->failures = band->lost_processes = 0;
    while (!trial->is_cut_short && choose_batch(trial, most_size)) {
        if (band->failures < enough_failures && band->lost_processes < ENOUGH_LOST_PROCESSES) {
            AWAIT(band,
                  run_cases_fairly(&trial->examiner, trial->results + band->next, band->count));
            take_batch(trial);
        } else {
            band->next += band->count;
        }
    }
    END(band);
}

/* The rungs count as cases only where they fail, so that a failure never reads "passed all". */
static void take_ladders(struct trial *trial) {
    trial->judgement.growth = trial->climb.growth;
    for (int64_t i = 0; i < trial->climb.results.count; i++)
        if (has_failed(&trial->climb.results.items[i]))
            ARENA_PUSH(trial->examiner.arena, &trial->ran) = trial->climb.results.items[i];
}

static int64_t middle_size(const struct trial *trial) {
    return min64(trial->problem->most_size / 3, trial->climb.quick_size);
}

static void take_given(struct trial *trial) {
    SCOPED_TEXT prints = {0};
    for (int64_t i = 0; i < trial->ran.count; i++)
        if (trial->ran.items[i].outcome.prints)
            text_add(&prints, trial->ran.items[i].outcome.prints);
    trial->judgement.prints = prints.length ? arena_text(trial->examiner.arena, &prints) : NULL;
}

/* ---- Looking at what failed ---- */

/* The smallest failing case of at least that size, or NULL. */
static const struct result *smallest_failure(const struct trial *trial, int64_t least_size) {
    const struct result *best = NULL;
    int64_t best_size = INT64_MAX;
    for (int64_t i = 0; i < trial->ran.count; i++) {
        const struct result *result = &trial->ran.items[i];
        int64_t size = size_of_result(trial, result);
        if (has_failed(result) && size >= least_size && size <= best_size &&
            (!best ||
             compare_cases(trial->problem, result->test.arguments, best->test.arguments) < 0)) {
            best = result;
            best_size = size;
        }
    }
    return best;
}

/* Returns false if no case of at least that size failed. */
static bool begin_reduction(struct trial *trial, int64_t least_size) {
    const struct result *failing = smallest_failure(trial, least_size);
    if (!failing)
        return false;
    /* Where steady growth ends in a time-out, a smaller case would only just time out, and would
     * not do so reliably. */
    bool outgrew = failing->verdict == TIME_LIMIT && trial->judgement.growth.class >= POLYNOMIAL;
    trial->stage = "shrinking";
    release_reduction(&trial->reduction);
    trial->reduction =
        (struct reduction){{*failing}, least_size, !outgrew && !trial->plan->is_given};
    return true;
}

/* A call that could not be made casts doubt on all the others. */
static bool is_unjudged(struct trial *trial) {
    for (int64_t i = 0; i < trial->ran.count; i++)
        if (trial->ran.items[i].verdict == NOT_JUDGED) {
            trial->judgement =
                (struct judgement){NOT_JUDGED, .reason = trial->ran.items[i].outcome.text};
            return true;
        }
    return false;
}

static void count_results(struct trial *trial) {
    trial->judgement.cases = trial->ran.count;
    for (int64_t i = 0; i < trial->ran.count; i++)
        trial->judgement.passed += !has_failed(&trial->ran.items[i]);
}

static void take_smallest(struct trial *trial) {
    struct judgement *judgement = &trial->judgement;
    judgement->smallest = trial->reduction.failure;
    judgement->verdict = judgement->smallest.result.verdict;
    if (judgement->verdict != TIME_LIMIT)
        judgement->growth.class = NOT_TIMED;
    if (judgement->smallest.reliability == FAILS_AFTER_CALLS)
        judgement->mistake = &keeps_state;
    else if (judgement->smallest.reliability == FAILED_ONCE)
        judgement->reason =
            "It did not fail this case again, so it depends on chance or on earlier calls.";
}

static bool is_special_case(const struct trial *trial, const struct failure *failure) {
    return !trial->plan->is_given && failure->reliability == FAILS_ALONE &&
           size_of_result(trial, &failure->result) <= trial->problem->edge_size;
}

static bool conduct(struct trial *trial) {
    enum { ENOUGH_FAILURES = 30 };
    struct examiner *examiner = &trial->examiner;
    BEGIN(trial);
    if (trial->plan->is_given) {
        AWAIT(trial, run_band(trial, INT64_MAX, INT64_MAX));
        take_given(trial);
    } else {
        AWAIT(trial, run_band(trial, trial->problem->small_size, INT64_MAX));
        trial->stage = "timing";
        trial->climb.has_failed = trial->band.failures > 0;
        if (!trial->is_cut_short)
            AWAIT(trial, climb_ladders(&trial->climb, examiner));
        take_ladders(trial);
        AWAIT(trial, run_band(trial, middle_size(trial), ENOUGH_FAILURES));
        AWAIT(trial, run_band(trial, trial->climb.quick_size, ENOUGH_FAILURES));
    }
    if (is_unjudged(trial))
        FINISH(trial);
    count_results(trial);
    if (!begin_reduction(trial, 0))
        FINISH(trial);
    AWAIT(trial, reduce_failure(&trial->reduction, examiner));
    take_smallest(trial);
    if (trial->judgement.verdict == WRONG_ANSWER)
        AWAIT(trial, audit_reference(examiner, trial->judgement.smallest.result.test, true));
    if (!trial->plan->is_given && trial->judgement.smallest.reliability == FAILS_ALONE) {
        trial->diagnosis.results = trial->ran;
        AWAIT(trial, diagnose(&trial->diagnosis, examiner));
        trial->judgement.mistake = trial->diagnosis.mistake;
    }

    if (is_special_case(trial, &trial->judgement.smallest) &&
        begin_reduction(trial, trial->problem->edge_size + 1)) {
        AWAIT(trial, reduce_failure(&trial->reduction, examiner));
        if (trial->reduction.failure.reliability == FAILS_ALONE)
            trial->judgement.beyond_edge = trial->reduction.failure;
    }
    END(trial);
}

struct trial *open_trial(struct arena *arena, const struct plan *plan,
                         const struct trial_options *options) {
    struct trial *trial = ARENA_NEW(arena, struct trial, 1);
    *trial = (struct trial){plan,
                            plan->problem,
                            *options,

                            .stage = "testing",
                            .results = ARENA_NEW(arena, struct result, plan->cases.count),
                            .climb = {plan, options->is_program}};
    set_up_examiner(&trial->examiner, arena, plan->problem, options->seconds);
    trial->examiner.keeps_prints = plan->is_given;
    for (int64_t i = 0; i < plan->too_much.count; i++)
        ARENA_PUSH(arena, &trial->examiner.oracle.reach.too_much) = plan->too_much.items[i];
    int lanes = plan->is_given ? 1 : options->is_program ? MOST_LANES : FUNCTION_LANES;
    for (int64_t i = 0; i < plan->cases.count; i++)
        trial->results[i] = (struct result){plan->cases.items[i], (int)(i % lanes)};
    return trial;
}

struct batch *next_batch(struct trial *trial) {
    bool is_waiting = conduct(trial);
    struct problem_fault fault = trial->examiner.oracle.fault;
    if (fault.cause)
        trial->judgement = (struct judgement){NOT_JUDGED, .fault = fault};
    return is_waiting && !fault.cause ? &trial->examiner.batch : NULL;
}

const char *trial_stage(const struct trial *trial, double *fraction) {
    *fraction = (double)trial->band.next / (double)max64(trial->plan->cases.count, 1);
    return trial->stage;
}

struct judgement close_trial(struct trial *trial) {
    release_reduction(&trial->reduction);
    return trial->judgement;
}
