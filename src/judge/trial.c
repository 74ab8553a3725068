#include "judge/trial.h"

#include "base/coroutine.h"
#include "judge/inquiry/inquiry.h"
#include "judge/refusals.h"

#include <math.h>

static const char searching[] = "searching";

struct trial {
    int resume_at;
    struct examiner examiner;
    struct sweep sweep;
    struct search search;
    struct inquiry inquiry;
    struct tallying tallying;
    struct judgement judgement;
    struct results invalid; /* cases that Valid refused, to see whether the solution minds */
};

struct trial *open_trial(struct arena *arena, const struct plan *plan,
                         const struct trial_options *options) {
    struct trial *trial = ARENA_NEW(arena, struct trial, 1);
    trial->sweep = (struct sweep){plan, options->is_program, options->has_checked_build,
                                  options->stops_at_failure, options->is_scored};
    trial->search = (struct search){plan, options->search, options->is_program, options->is_scored};
    trial->inquiry = (struct inquiry){&trial->sweep, &trial->judgement};
    set_up_examiner(&trial->examiner, arena, plan->problem, options->seconds);
    trial->examiner.tick = options->tick;
    trial->examiner.keeps_prints = plan->is_given && !options->stops_at_failure;
    struct oracle *oracle = &trial->examiner.oracle;
    oracle->lacks_reference = plan->lacks_reference;
    adopt_reach(oracle, plan->too_much, plan->validity.reach.too_much);
    return trial;
}

static bool can_search(const struct trial *trial) {
    const struct plan *plan = trial->sweep.plan;
    return trial->search.options.seconds > 0 && !plan->is_given && !has_only_examples(plan) &&
           !kit_of(plan) && !has_run(&trial->sweep.checked) && !has_run(&trial->examiner.undecided);
}

/* The shrinker may be stuck on a large case whose parts must fit together, while a small one that
 * is unlike it fails too. A short search often finds that. */
static bool merits_short_search(const struct trial *trial) {
    enum { MOST_CELLS = 100 };
    const struct failure *smallest = &trial->judgement.smallest;
    return can_search(trial) && !trial->search.cycle && !trial->sweep.is_scored &&
           !trial->sweep.stops_at_failure && trial->judgement.verdict == WRONG_ANSWER &&
           smallest->reliability == FAILS_ALONE &&
           count_cells(smallest->result.test.arguments) > MOST_CELLS;
}

static bool search(struct trial *trial) {
    trial->sweep.stage = searching;
    if (search_deeper(&trial->search, &trial->examiner))
        return true;
    if (has_run(&trial->search.failure))
        ARENA_PUSH(trial->examiner.arena, &trial->sweep.ran) = trial->search.failure;
    trial->sweep.stage = "shrinking";
    return false;
}

/* Returns false if some call could not be made, which casts doubt on all the others. */
static bool take_sweep(struct trial *trial) {
    const struct sweep *sweep = &trial->sweep;
    struct judgement *judgement = &trial->judgement;
    SCOPED_TEXT prints = {0};
    *judgement =
        (struct judgement){.cases = sweep->ran.count + trial->search.passed,
                           .passed = trial->search.passed,
                           .searched = trial->search.passed + has_run(&trial->search.failure),
                           .results = sweep->ran,
                           .growth = sweep->climb.growth,
                           .compared_up_to = sweep->plan->compared_up_to};
    for (int64_t i = 0; i < sweep->ran.count; i++) {
        const struct result *result = &sweep->ran.items[i];
        if (result->verdict == NOT_JUDGED || result->verdict == COMPILE_ERROR) {
            const struct outcome *outcome = &result->outcome;
            *judgement = (struct judgement){result->verdict,
                                            outcome->trace ? outcome->trace : outcome->text};
            return false;
        }
        bool failed_check = has_run(&sweep->checked) &&
                            result->test.arguments.items == sweep->checked.test.arguments.items;
        judgement->passed += !has_failed(result) && !failed_check;
        text_add(&prints, result->outcome.prints ? result->outcome.prints : "");
    }
    judgement->prints = prints.length ? arena_text(trial->examiner.arena, &prints) : NULL;
    return true;
}

/* Where Valid refuses many cases, one that it had no time for may well be invalid. That excuses a
 * failure only if the solution fails on invalid cases at all, so some are chosen to try it on. */
static bool choose_invalid(struct trial *trial) {
    enum { MOST = 40 };
    struct examiner *examiner = &trial->examiner;
    const struct validity *planned = &trial->sweep.plan->validity;
    if (trial->judgement.verdict != ACCEPTED || !has_run(&examiner->undecided) ||
        planned->refused.count <= planned->answered / 10)
        return false;
    for (int64_t i = 0; i < planned->refused.count; i += planned->refused.count / MOST + 1)
        ARENA_PUSH(examiner->arena, &trial->invalid) =
            (struct result){{planned->refused.items[i].arguments}};
    examiner->oracle.puts_off_valid = true;
    examiner->oracle.validity.late_seconds = 0;
    return true;
}

/* Whether the solution, or the reference, has failed on a case that Valid refuses. */
static bool minds_validity(const struct trial *trial) {
    for (int64_t i = 0; i < trial->invalid.count; i++)
        if (trial->invalid.items[i].test.state == LEFT_OUT)
            return true;
    return trial->examiner.oracle.validity.refused.count > 0;
}

/* A failure on a case that Valid had no time for is never blamed. Nor is the solution accepted,
 * unless the case's being invalid would explain the failure. */
static void take_unchecked(struct trial *trial) {
    const struct examiner *examiner = &trial->examiner;
    struct judgement *judgement = &trial->judgement;
    if ((!has_run(&examiner->undecided) && !examiner->has_skipped) ||
        judgement->verdict == NOT_JUDGED)
        return;
    struct value largest =
        new_sequence(examiner->arena, VALUE_LIST, examiner->problem->signature.count);
    for (int i = 0; i < largest.count; i++)
        largest.items[i] = integer_value(0);
    for (int64_t i = 0; i < examiner->record.count; i++) {
        const struct test_case *test = &examiner->record.items[i]->test;
        if (test->state == SOLVED && !test->is_unchecked)
            note_largest(examiner->problem, largest, test->arguments);
    }
    judgement->compared_up_to = largest;
    if (judgement->verdict != ACCEPTED || !has_run(&examiner->undecided) || minds_validity(trial))
        return;
    judgement->verdict = NOT_JUDGED;
    judgement->growth.class = NOT_TIMED;
    judgement->reason = arena_format(
        examiner->arena,
        "It fails a case of size %" PRId64 " (%s), but the problem's Valid function is too slow\n"
        "to say whether that case is allowed. Make Valid quicker, or raise the time limit.",
        case_size(examiner->problem, examiner->undecided.test.arguments),
        verdict_name(examiner->undecided.verdict));
}

/* Without a reference or a checker, a solution that has not failed is not known to be right. */
static void take_unmarked(struct trial *trial) {
    const struct plan *plan = trial->sweep.plan;
    struct judgement *judgement = &trial->judgement;
    int64_t marked = 0;
    for (int64_t i = 0; i < judgement->results.count; i++)
        marked += judgement->results.items[i].test.state == SOLVED;
    int64_t others = judgement->cases - marked;
    if (judgement->verdict != ACCEPTED || !plan->lacks_reference ||
        (!has_only_examples(plan) &&
         (!others || (kit_of(plan) ? !plan->is_given : plan->problem->has_checker))))
        return;
    SCOPED_TEXT reason = {0};
    if (marked)
        text_format(&reason, "It is right on %" PRId64 " %s%s. ", marked,
                    kit_of(plan) ? "stored case" : "example", plural(marked));
    if (others) {
        text_add(&reason, "It runs ");
        text_add_grouped(&reason, others);
        text_format(&reason, "%s case%s with no crash and within the limits. ",
                    marked ? " other" : "", plural(others));
    } else {
        text_add(&reason, "Nothing else ran, since it takes a right answer to tell which cases "
                          "meet the line about `result`. ");
    }
    text_add(&reason, "To have its answers checked, give a brute force, or anybody's accepted "
                      "solution, " ADVICE("with --against FILE or ", "") "in a Reference section.");
    SCOPED_TEXT wrapped = {0};
    text_add_wrapped(&wrapped, text_string(&reason), 0, 76);
    judgement->verdict = NOT_JUDGED;
    judgement->reason = arena_text(trial->examiner.arena, &wrapped);
}

static void take_any_failure(struct trial *trial) {
    const struct result *failing = smallest_failure(trial->examiner.problem, trial->sweep.ran);
    trial->judgement.smallest.result = failing ? *failing : trial->sweep.checked;
    trial->judgement.verdict = trial->judgement.smallest.result.verdict;
}

static bool conduct(struct trial *trial) {
    BEGIN(trial);
    AWAIT(trial, sweep_plan(&trial->sweep, &trial->examiner));
    if (can_search(trial) && !smallest_failure(trial->examiner.problem, trial->sweep.ran))
        AWAIT(trial, search(trial));
    if (!take_sweep(trial))
        FINISH(trial);
    trial->sweep.stage = "shrinking";
    if (trial->sweep.stops_at_failure)
        take_any_failure(trial);
    else
        AWAIT(trial, inquire(&trial->inquiry, &trial->examiner));
    if (merits_short_search(trial)) {
        trial->search.seeks_small = true;
        allow_until(&trial->examiner.patience, 0);
        AWAIT(trial, search(trial));
        if (has_run(&trial->search.failure) && take_sweep(trial))
            AWAIT(trial, inquire(&trial->inquiry, &trial->examiner));
    }
    if (has_failed(&trial->judgement.smallest.result))
        doubt_refusals(&trial->examiner.oracle, trial->sweep.plan,
                       trial->judgement.smallest.result.test);
    take_unmarked(trial);
    if (choose_invalid(trial))
        AWAIT(trial,
              run_cases_fairly(&trial->examiner, trial->invalid.items, trial->invalid.count));
    take_unchecked(trial);
    trial->tallying = (struct tallying){trial->sweep.plan, trial->sweep.results, &trial->judgement};
    if (trial->sweep.is_scored && trial->judgement.verdict != NOT_JUDGED)
        AWAIT(trial, take_tally(&trial->tallying, &trial->examiner));
    END(trial);
}

struct batch *next_batch(struct trial *trial) {
    if (!trial->search.batch)
        charge_batch(&trial->examiner.patience, &trial->examiner.batch);
    bool is_waiting = conduct(trial);
    struct problem_fault fault = trial->examiner.oracle.fault;
    if (fault.cause)
        trial->judgement = (struct judgement){NOT_JUDGED, .fault = fault};
    if (!is_waiting || fault.cause)
        return NULL;
    return trial->search.batch ? trial->search.batch : &trial->examiner.batch;
}

bool uses_shared_streams(const struct trial *trial) {
    return trial->search.uses_shared_streams;
}

const char *trial_stage(const struct trial *trial, double *fraction) {
    *fraction = (double)trial->sweep.next / (double)max64(trial->sweep.plan->cases.count, 1);
    if (trial->sweep.stage == searching)
        *fraction = fmin(trial->search.spent / trial->search.options.seconds, 1);
    return trial->sweep.stage;
}

struct judgement close_trial(struct trial *trial) {
    release_search(&trial->search);
    release_reduction(&trial->inquiry.reduction);
    return trial->judgement;
}
