/* Judging a solution, tracing it and repairing it. The plans and trials are the command's, with its
 * usual options, so that the two find the same failures. */
#include "judge.h"

#include "base/coroutine.h"
#include "judge/inquiry/tracing.h"
#include "report/fault.h"

#include <math.h>
#include <string.h>

/* ---- Plans and trials ---- */

/* A slow reference takes a few times this in all, which the first run has to wait for. */
enum { REFERENCE_SECONDS = 3 };

static bool has_fault(const struct judge *judge) {
    return judge->progress.serving.fault.cause != NULL;
}

/* Does nothing if it has been made. One with a fault is made again, as a stall may not repeat. */
static bool make_plan_from(struct judge *judge, int seed) {
    __auto_type self = &judge->progress.planning;
    const struct problem *problem = judge->problem;
    struct plan *plan = &judge->plans[seed - 1];
    BEGIN(self);
    if (plan->problem && !plan->fault.cause)
        FINISH(self);
    judge->progress.order = (struct order){.starts_anew = true, .stage = "making cases"};
    self->planner =
        open_planner(&judge->problem_arena, problem,
                     &(struct plan_request){
                         FOR_A_TRIAL,
                         {(uint64_t)seed, usual_case_count(problem, true), problem->most_size},
                         .seconds = REFERENCE_SECONDS});
    while (!has_fault(judge) && (self->batch = next_planning_batch(self->planner)))
        AWAIT(self, serve(judge, NULL, self->batch));
    *plan = close_planner(self->planner);
    self->planner = NULL;
    plan->fault = has_fault(judge) ? judge->progress.serving.fault : plan->fault;
    END(self);
}

/* Leaves its judgement in `trying`. The program must have been loaded. */
static bool hold_trial(struct judge *judge, struct arena *arena, struct program *program,
                       const struct plan *plan, struct trial_options options) {
    __auto_type self = &judge->progress.trying;
    struct order *order = &judge->progress.order;
    BEGIN(self);
    self->judgement = (struct judgement){NOT_JUDGED, .fault = plan->fault};
    if (plan->fault.cause)
        FINISH(self);
    order->starts_anew = true;
    self->trial = open_trial(arena, plan, &options);
    while (!has_fault(judge) && (self->batch = next_batch(self->trial))) {
        order->stage = trial_stage(self->trial, &order->fraction);
        AWAIT(self, serve(judge, program, self->batch));
    }
    self->judgement = close_trial(self->trial);
    self->trial = NULL;
    if (has_fault(judge))
        self->judgement = (struct judgement){NOT_JUDGED, .fault = judge->progress.serving.fault};
    END(self);
}

void end_task(struct judge *judge) {
    struct progress *progress = &judge->progress;
    if (progress->planning.planner)
        close_planner(progress->planning.planner);
    if (progress->trying.trial)
        close_trial(progress->trying.trial);
    release_arena(&progress->repairing.arena);
    *progress = (struct progress){0};
}

/* ---- Judging ---- */

/* The command gives a solution a stack of hundreds of megabytes, and a browser about one. Recursion
 * that has no end fails on a small input too, and Python's own limit is the same everywhere. */
static bool needs_larger_stack(const struct problem *problem, const struct result *result) {
    const struct outcome *outcome = &result->outcome;
    return outcome->overflowed_stack &&
           !(outcome->text && strstr(outcome->text, "maximum recursion depth")) &&
           case_size(problem, result->test.arguments) > 2 * problem->small_size;
}

static void take_judgement(struct judge *judge) {
    struct judgement *judgement = &judge->report.judgement;
    *judgement = judge->progress.trying.judgement;
    if (judgement->fault.cause) {
        SCOPED_TEXT reason = {0};
        write_problem_fault(&reason, judge->problem, judge->file, NULL, &judgement->fault);
        judgement->reason = arena_text(&judge->arena, &reason);
        return;
    }
    judge->report.compared_up_to = judge->plans[0].compared_up_to;
    int kept = 0;
    for (int i = 0; i < judgement->others.count; i++)
        if (!needs_larger_stack(judge->problem, &judgement->others.items[i].result))
            judgement->others.items[kept++] = judgement->others.items[i];
    judgement->others.count = kept;
    if (needs_larger_stack(judge->problem, &judgement->smallest.result)) {
        judgement->verdict = NOT_JUDGED;
        judgement->mistakes.count = judgement->clues.count = 0;
        judgement->reason = "It recurses deeper than a browser can, though it may well be right.\n"
                            "Use a loop, or the gauntlet command, whose stack is far larger.";
    }
}

/* The calls that lead to the smallest failure, in a process that keeps their prints. */
static struct batch printing_batch(struct judge *judge) {
    const struct failure *failure = &judge->report.judgement.smallest;
    const int64_t count = failure->calls.count + 1;
    struct job *jobs = ARENA_NEW(&judge->arena, struct job, count);
    for (int64_t i = 0; i < failure->calls.count; i++)
        jobs[i].arguments = failure->calls.items[i].arguments;
    jobs[count - 1].arguments = failure->result.test.arguments;
    jobs[0].fresh = true;
    double seconds = judge->report.seconds / (is_limit(failure->result.outcome.ending) ? 10 : 1);
    return (struct batch){THE_SUBMISSION, seconds, true, jobs, count, &judge->arena};
}

/* For a function that had to be guessed to prove itself on. */
static struct cases first_cases(const struct judge *judge) {
    enum { SAMPLES = 6 };
    const struct cases *planned = &judge->plans[0].cases;
    return judge->problem->examples.count
               ? judge->problem->examples
               : (struct cases){planned->items, min64(planned->count, SAMPLES)};
}

bool judge_solution(struct judge *judge) {
    struct progress *self = &judge->progress;
    struct program *solution = &judge->solution;
    struct report *report = &judge->report;
    const struct trial_options options = {report->seconds, .tick = judge->tick};
    BEGIN(self);
    self->order.stage = "loading the code";
    if (judge->problem->examples.count == 0)
        AWAIT(self, make_plan_from(judge, 1));
    AWAIT(self, load_program(judge, &judge->arena, solution, THE_SUBMISSION, first_cases(judge)));
    report->judgement = (struct judgement){solution->verdict, solution->reason};
    if (solution->reason)
        FINISH(self);
    report->call_form = solution->greeting.call_form;

    AWAIT(self, make_plan_from(judge, 1));
    AWAIT(self, hold_trial(judge, &judge->arena, solution, &judge->plans[0], options));
    take_judgement(judge);
    if (!has_run(&report->judgement.smallest.result))
        FINISH(self);
    self->rerun = printing_batch(judge);
    AWAIT(self, serve(judge, solution, &self->rerun));
    report->judgement.prints = self->rerun.jobs[self->rerun.count - 1].outcome.prints;
    END(self);
}

/* ---- Tracing ---- */

bool trace_solution(struct judge *judge) {
    struct progress *self = &judge->progress;
    struct report *report = &judge->report;
    BEGIN(self);
    self->order = (struct order){.starts_anew = true, .stage = "tracing"};
    self->rerun = (struct batch){THE_SUBMISSION,
                                 report->seconds * TRACING_SLOWDOWN,
                                 .jobs = ARENA_NEW(&judge->arena, struct job, 1),
                                 1,
                                 &judge->arena,
                                 .traces = true};
    self->rerun.jobs->arguments = tracing_request(&judge->arena, &report->judgement);
    AWAIT(self, serve(judge, &judge->solution, &self->rerun));
    report->trace = read_trace(&judge->arena, &self->rerun.jobs->outcome, true);
    END(self);
}

/* ---- Repairing ---- */

static bool try_hurdle(struct judge *judge) {
    __auto_type self = &judge->progress.repairing;
    return hold_trial(judge, &self->arena, &self->edited,
                      self->hurdle == SCREENING_PLAN ? &self->search.screening
                                                     : &judge->plans[self->hurdle == SECOND_PLAN],
                      (struct trial_options){seconds_for_hurdle(&self->search, self->hurdle),
                                             .stops_at_failure = true, .tick = judge->tick});
}

/* Leaves `hurdle` at the first that the edit does not clear. An edit that breaks the file fails its
 * first case, so it is not loaded beforehand. */
static bool try_edit(struct judge *judge) {
    __auto_type self = &judge->progress.repairing;
    BEGIN(self);
    release_arena(&self->arena);
    self->edited = judge->solution;
    self->edited.source =
        apply_edit(&self->arena, judge->solution.source, &self->search.edits.items[self->index]);
    for (self->hurdle = SCREENING_PLAN; self->hurdle < HURDLES; self->hurdle++) {
        if (self->hurdle == SECOND_PLAN)
            AWAIT(self, make_plan_from(judge, 2));
        AWAIT(self, try_hurdle(judge));
        if (judge->progress.trying.judgement.verdict != ACCEPTED)
            break;
    }
    END(self);
}

bool repair_solution(struct judge *judge) {
    struct progress *progress = &judge->progress;
    __auto_type self = &progress->repairing;
    BEGIN(progress);
    self->search = open_repair_search(&judge->arena, judge->solution.syntax, &judge->report);
    for (; self->index < self->search.edits.count && progress->seconds < REPAIR_SECONDS;
         self->index++) {
        while (try_edit(judge)) {
            progress->order.stage = "repairing";
            progress->order.fraction = fmax(progress->seconds / REPAIR_SECONDS,
                                            (double)self->index / self->search.edits.count);
            PAUSE(progress);
        }
        if (self->hurdle == HURDLES)
            break;
    }
    judge->report.repair =
        conclude_repair_search(&judge->arena, &self->search, self->index,
                               self->hurdle == HURDLES ? self->index : self->search.edits.count);
    END(progress);
}
