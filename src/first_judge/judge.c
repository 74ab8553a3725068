/* The order of a trial: small cases, the ladder of sizes, large cases, and then what failed. */
#include "first_judge/judge.h"

#include "base/clock.h"
#include "first_judge/diagnose.h"
#include "first_judge/growth.h"
#include "first_judge/parallel.h"
#include "first_judge/prepare.h"
#include "first_judge/shrink.h"
#include "system/signals.h"

#include <stdatomic.h>

/* A function's cases go round this many processes whatever --jobs is, so that one that keeps
 * state meets the same calls on every machine. */
enum { LANES = 4, MOST_CRASHES_IN_A_LANE = 5 };

struct trial {
    const struct contest *contest;
    const struct submission *submission;
    struct recipe recipe;
    const struct cases *plan;
    struct outcome *outcomes;

    int64_t lanes, first;
    _Atomic int64_t end; /* lowered when a case reaches a limit */
    _Atomic int64_t done;
    double deadline; /* or 0 */
};

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"accepted",      "wrong-answer", "time-limit",
                                        "memory-limit",  "output-limit", "runtime-error",
                                        "compile-error", "not-judged"};
    return names[verdict];
}

bool plan_contest(struct run *run, struct contest *contest, int64_t count) {
    enum { FOR_A_FUNCTION = 2000, FOR_A_PROGRAM = 150 };
    struct plan_options any_size = contest->options;
    any_size.most_size = INT64_MAX;
    return add_examples(run, &any_size, &contest->examples) &&
           (contest->given.count ||
            (make_plan(run, &contest->options, count ? count : FOR_A_FUNCTION,
                       &contest->function_plan) &&
             make_plan(run, &contest->options, count ? count : FOR_A_PROGRAM,
                       &contest->program_plan) &&
             make_ladder(run, &contest->options, &contest->ladder)));
}

void release_contest(struct contest *contest) {
    release_cases(&contest->examples);
    release_cases(&contest->function_plan);
    release_cases(&contest->program_plan);
    release_cases(&contest->ladder);
    release_cases(&contest->given);
    words_release(&contest->sandbox.command);
}

void release_judgement(struct judgement *judgement) {
    text_release(&judgement->reason);
    text_release(&judgement->file);
    text_release(&judgement->runner);
    text_release(&judgement->callee);
    text_release(&judgement->prints);
    release_failure(&judgement->smallest);
    release_failure(&judgement->beyond_edge);
}

static void report(const struct trial *trial, const char *stage) {
    if (trial->submission->progress)
        trial->submission->progress(
            stage, trial->plan ? (double)trial->done / (double)trial->plan->count : 0);
}

static void run_lane(void *user, int64_t lane) {
    struct trial *trial = user;
    SCOPED_WORKER worker = {trial->contest, &trial->recipe};
    int crashes = 0;
    for (int64_t i = trial->first + lane; i < trial->end && crashes < MOST_CRASHES_IN_A_LANE;
         i += trial->lanes) {
        struct outcome *outcome = &trial->outcomes[i];
        if (was_interrupted() || (trial->deadline > 0 && clock_seconds() > trial->deadline))
            break;
        (trial->deadline > 0 ? run_case : run_fairly)(&worker, &trial->plan->items[i], outcome);
        if (is_limit(outcome->verdict) || outcome->verdict == NOT_JUDGED)
            for (int64_t end = trial->end;
                 i < end && !atomic_compare_exchange_weak(&trial->end, &end, i);)
                continue;
        /* With a failure in hand, a limit is not worth reaching again to be sure of it. */
        if (trial->deadline > 0 && is_limit(outcome->verdict)) {
            release_outcome(outcome);
            *outcome = (struct outcome){0};
        }
        crashes += trial->recipe.is_function && !worker.process.id;
        trial->done++;
        report(trial, "testing");
    }
}

/* Runs the cases from `first` up to `end`. Returns false if one of them reached a limit. */
static bool run_range(struct trial *trial, int64_t first, int64_t end) {
    trial->first = first;
    trial->end = end;
    run_in_parallel(min64(trial->lanes, end - first), trial->submission->jobs, run_lane, trial);
    return trial->end == end;
}

static int64_t first_larger(const struct trial *trial, int64_t size) {
    int64_t index = trial->plan->count;
    while (index > 0 && size_of(&trial->plan->items[index - 1].instance) > size)
        index--;
    return index;
}

/* The index of the smallest failing case above that size, or -1. */
static int64_t smallest_failure(const struct trial *trial, int64_t above_size) {
    int64_t best = -1;
    for (int64_t i = 0; i < trial->plan->count; i++) {
        const gauntlet_instance *instance = &trial->plan->items[i].instance;
        if (trial->outcomes[i].verdict != ACCEPTED && size_of(instance) > above_size &&
            (best < 0 || compare_instances(instance, &trial->plan->items[best].instance) < 0))
            best = i;
    }
    return best;
}

/* Once the verdict is bound to be a failure, more cases only refine it, and get little time. */
static void run_plan(struct trial *trial, struct worker *worker, struct judgement *judgement,
                     struct failure *on_ladder) {
    const double time_to_refine = 3;
    int64_t small = first_larger(trial, trial->contest->options.testing->small_size),
            end = trial->plan->count;
    if (!run_range(trial, 0, small))
        return;
    bool failed = smallest_failure(trial, 0) >= 0;
    if (!failed) {
        report(trial, "timing");
        measure_growth(worker, &judgement->growth, on_ladder);
        failed = failing_case(on_ladder) != NULL;
    }
    if (is_limit(on_ladder->outcome.verdict) && failed)
        end = first_larger(trial, size_of(&failing_case(on_ladder)->instance) - 1);
    trial->deadline = failed ? clock_seconds() + time_to_refine : 0;
    run_range(trial, small, max64(end, small));
}

/* Takes over the outcome of a case, with the calls that its process had before it if `history`. */
static void take_failure(struct trial *trial, int64_t index, bool history,
                         struct failure *failure) {
    struct run run = new_run();
    struct outcome *outcome = &trial->outcomes[index];
    release_cases(&failure->cases);
    for (int64_t back = history ? outcome->earlier : 0; back >= 0; back--) {
        const struct test_case *test = &trial->plan->items[index - back * trial->lanes];
        add_case(&run, &failure->cases, &test->instance, test->shape);
    }
    release_outcome(&failure->outcome);
    failure->outcome = *outcome;
    failure->outcome.detail = failure->outcome.prints = (struct text){0};
    text_append(&failure->outcome.detail, &outcome->detail);
}

/* Repeats a failure in a new process. False if it passes there. */
static bool confirm(struct worker *worker, struct failure *failure) {
    if (failure->outcome.earlier == 0 || !failing_case(failure))
        return true;
    struct outcome alone = {0};
    run_alone(worker, failing_case(failure), &alone);
    release_outcome(alone.verdict == ACCEPTED ? &alone : &failure->outcome);
    if (alone.verdict != ACCEPTED)
        failure->outcome = alone;
    return alone.verdict != ACCEPTED;
}

static void shrink_beyond_edge(struct trial *trial, struct worker *worker,
                               struct judgement *judgement) {
    int64_t edge = trial->contest->options.testing->edge_size,
            index = smallest_failure(trial, edge);
    if (index < 0 || size_of(&failing_case(&judgement->smallest)->instance) > edge)
        return;
    take_failure(trial, index, false, &judgement->beyond_edge);
    if (confirm(worker, &judgement->beyond_edge))
        shrink_case(worker, edge + 1, &judgement->beyond_edge);
    else
        release_failure(&judgement->beyond_edge);
}

/* For a case that passes alone: makes the failure the calls that bring it about, if any do. */
static bool blame_earlier_calls(struct trial *trial, struct worker *worker, int64_t index,
                                struct failure *failure) {
    take_failure(trial, index, true, failure);
    if (shrink_calls(worker, failure))
        return true;
    take_failure(trial, index, false, failure);
    return false;
}

/* `index` is the smallest failure's place in the plan, or -1 if it came from the ladder. */
static void examine(struct trial *trial, struct worker *worker, int64_t index,
                    struct judgement *judgement) {
    const struct testing *testing = trial->contest->options.testing;
    struct failure *smallest = &judgement->smallest;
    report(trial, "shrinking");
    if (!confirm(worker, smallest)) {
        if (index >= 0 && blame_earlier_calls(trial, worker, index, smallest))
            judgement->mistake = &keeps_state;
        else
            text_add(
                &judgement->reason,
                "It did not fail this case again, so it depends on chance or on earlier calls.");
        return;
    }
    judgement->mistake = diagnose(testing, trial->plan, trial->outcomes);
    /* A smaller case that only just times out would not do so reliably. */
    if (smallest->outcome.verdict != TIME_LIMIT || judgement->growth.reading <= TOO_QUICK)
        shrink_case(worker, testing->limits.least_size, smallest);
    shrink_beyond_edge(trial, worker, judgement);
}

static void try_plan(struct trial *trial, struct worker *worker, struct judgement *judgement) {
    struct failure *smallest = &judgement->smallest;
    run_plan(trial, worker, judgement, smallest);
    const struct test_case *on_ladder = failing_case(smallest);
    judgement->cases = on_ladder != NULL; /* so that a failure never reads "passed all" */
    int64_t index = smallest_failure(trial, 0);
    if (index >= 0 && on_ladder &&
        compare_instances(&on_ladder->instance, &trial->plan->items[index].instance) < 0)
        index = -1;
    if (index >= 0)
        take_failure(trial, index, false, smallest);
    if (failing_case(smallest) && smallest->outcome.verdict != NOT_JUDGED && !was_interrupted())
        examine(trial, worker, index, judgement);
}

static void try_given(struct trial *trial, struct worker *worker, struct judgement *judgement) {
    for (int64_t i = 0; i < trial->plan->count && !was_interrupted(); i++) {
        run_case(worker, &trial->plan->items[i], &trial->outcomes[i]);
        text_append(&judgement->prints, &trial->outcomes[i].prints);
    }
    int64_t index = smallest_failure(trial, 0);
    if (index < 0)
        return;
    take_failure(trial, index, false, &judgement->smallest);
    if (!confirm(worker, &judgement->smallest)) {
        take_failure(trial, index, true, &judgement->smallest);
        if (is_due_to_state(worker, &judgement->smallest))
            judgement->mistake = &keeps_state;
    }
}

static void try_cases(struct trial *trial, struct judgement *judgement) {
    const struct contest *contest = trial->contest;
    struct run run = new_run();
    SCOPED_WORKER worker = {contest, &trial->recipe};
    bool is_function = trial->recipe.is_function;
    trial->plan = contest->given.count ? &contest->given
                  : is_function        ? &contest->function_plan
                                       : &contest->program_plan;
    trial->lanes = contest->given.count ? 1 : is_function ? LANES : trial->submission->jobs;
    SCOPED struct outcome *outcomes = trial->outcomes =
        NEW(&run, struct outcome, trial->plan->count);
    if (!outcomes) {
        judgement->verdict = NOT_JUDGED;
        text_add(&judgement->reason, run.message);
        return;
    }
    (contest->given.count ? try_given : try_plan)(trial, &worker, judgement);

    for (int64_t i = 0; i < trial->plan->count; i++) {
        judgement->cases += outcomes[i].ran;
        judgement->passed += outcomes[i].ran && outcomes[i].verdict == ACCEPTED;
        release_outcome(&outcomes[i]);
    }
    judgement->verdict = judgement->smallest.outcome.verdict;
    if (judgement->verdict != ACCEPTED && judgement->verdict != TIME_LIMIT)
        judgement->growth.reading = NOT_TIMED;
    if (judgement->verdict == NOT_JUDGED) {
        text_append(&judgement->reason, &judgement->smallest.outcome.detail);
        release_failure(&judgement->smallest);
        judgement->cases = judgement->passed = 0;
    }
}

void judge(const struct contest *contest, const struct submission *submission,
           struct judgement *judgement) {
    struct trial trial = {contest, submission};
    *judgement = (struct judgement){0};
    report(&trial, "building");
    if (prepare(contest, submission, &trial.recipe, judgement))
        try_cases(&trial, judgement);
    text_append(&judgement->callee, &trial.recipe.callee);
    judgement->call = trial.recipe.call;
    release_recipe(&trial.recipe);
}
