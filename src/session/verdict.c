/* The sequence of judging one solution. */
#include "report/fault.h"
#include "session/steps.h"

static struct search_options search_for(struct judging *judging, struct arena *arena,
                                        const struct runnable *solution,
                                        const struct judging_options *options) {
    struct search_options search = {options->search_seconds, judging->session->options.seed,
                                    &judging->session->streams};
    const char *source = solution->code ? solution->code : solution->report.source;
    if (search.seconds > 0 && solution->syntax && source)
        search.literals = find_literals(arena, solution->syntax, source);
    return search;
}

static bool hold_trial(struct judging *judging, struct arena *arena, struct runnable *solution,
                       const struct judging_options *options, struct report *report) {
    __auto_type self = &judging->steps.trying;
    const struct plan *plan = judging->plan;
    BEGIN(self);
    self->trial =
        open_trial(arena, plan,
                   &(struct trial_options){
                       .seconds = options->seconds > 0 ? options->seconds : report->seconds,
                       .is_program = !is_function(report),
                       .has_checked_build = solution->has_checked_build,
                       .stops_at_failure = options->stops_at_failure,
                       .is_scored = options->scores,
                       .tick = options->tick,
                       .search = search_for(judging, arena, solution, options)});
    ASK(judging, self, START_ANEW);
    while (can_go_on(judging) && (self->batch = next_batch(self->trial))) {
        judging->stage = trial_stage(self->trial, &judging->fraction);
        if (uses_shared_streams(self->trial) != self->is_locked)
            ASK(judging, self, self->is_locked ? UNLOCK : LOCK);
        self->is_locked = uses_shared_streams(self->trial);
        AWAIT(self, run_batch(judging, solution, self->batch));
    }
    if (self->is_locked)
        ASK(judging, self, UNLOCK);
    self->is_locked = false;
    report->judgement = close_trial(self->trial);
    self->trial = NULL;
    if (options->scores)
        report->score = score_judgement(&report->judgement, options->scoring);
    report->cases_were_given = plan->is_given;
    END(self);
}

/* If there is a fault, the report becomes one that says only that. */
static bool report_fault(const struct session *session, struct arena *arena,
                         struct problem_fault fault, struct report *report) {
    if (!fault.cause)
        return false;
    SCOPED_TEXT reason = {0};
    write_problem_fault(&reason, session->problem, session->file, session->paths, &fault);
    *report =
        (struct report){session->problem, {NOT_JUDGED, arena_text(arena, &reason), .fault = fault}};
    return true;
}

bool reach_verdict(struct judging *judging, struct arena *arena, struct runnable *solution,
                   const struct judging_options *options, struct report *report) {
    struct step *self = &judging->steps.verdict;
    struct session *session = judging->session;
    BEGIN(self);
    judging->fault = (struct problem_fault){0};
    AWAIT(self, find_samples(judging));
    if (report_fault(session, arena, session->samples.fault, report))
        FINISH(self);

    judging->stage = "building";
    if (solution->part == THE_SUBMISSION) {
        solution->signature = session->problem->signature;
        ASK(judging, self, PREPARE, solution,
            .examples = options->examples ? options->examples : sample_cases(session),
            .arena = arena);
    } else {
        AWAIT(self, prepare_part(judging, solution->part,
                                 &(struct job){sample_cases(session)->items->arguments}, 1));
    }
    *report = solution->report;
    report->problem = session->problem;
    if (!solution->is_ready) {
        report->score = score_judgement(&report->judgement, options->scoring);
        report_fault(session, arena, judging->fault, report);
        FINISH(self);
    }

    judging->plan = options->plan;
    if (!options->plan)
        AWAIT(self, find_plan(judging, is_quick(solution), false));
    if (report_fault(session, arena, judging->plan->fault, report))
        FINISH(self);
    AWAIT(self, hold_trial(judging, arena, solution, options, report));
    report_fault(session, arena, judging->fault.cause ? judging->fault : report->judgement.fault,
                 report);
    END(self);
}

bool judge_solution(struct judging *judging) {
    struct step *self = &judging->steps.top;
    const struct judging_options *options = &judging->options;
    const struct judgement *judgement = &judging->report.judgement;
    BEGIN(self);
    AWAIT(self,
          reach_verdict(judging, judging->arena, judging->solution, options, &judging->report));
    if (options->shows_prints && has_run(&judgement->smallest.result))
        AWAIT(self, collect_prints(judging));
    if (options->traces && has_run(&judgement->smallest.result))
        AWAIT(self, trace_failure(judging));
    if (options->repairs && judgement->verdict != ACCEPTED && judgement->verdict != NOT_JUDGED)
        AWAIT(self, look_for_repair(judging));
    END(self);
}

void abandon_steps(struct judging *judging) {
    struct steps *steps = &judging->steps;
    if (steps->planning.planner)
        close_planner(steps->planning.planner);
    if (steps->trying.trial)
        close_trial(steps->trying.trial);
    release_arena(&steps->edited.arena);
    release_arena(&steps->edited.scratch);
    *steps = (struct steps){0};
    judging->fault = (struct problem_fault){0};
}
