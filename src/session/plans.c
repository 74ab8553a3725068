/* What all the solutions of a session share: the problem's own code, and the plans. */
#include "session/steps.h"
#include "syntax/functions.h"

#include <string.h>

/* ---- The problem's own code ---- */

struct runnable *part_of(struct session *session, int part) {
    if (!session->parts)
        session->parts = ARENA_NEW(&session->arena, struct runnable, count_parts(session->problem));
    session->parts[part].part = part;
    return &session->parts[part];
}

/* A checker may leave out its last parameter, `expected`, and must if there is no reference. */
static bool describe_checker(struct session *session, struct runnable *part) {
    SCOPED_ARENA scratch = {0};
    const struct listed_function *check =
        find_function(list_functions(&scratch, part->syntax, part->code), NULL, "check");
    if (!check)
        return true;
    if (bind_function(&scratch, &part->signature, &check->declared).misfit == TOO_FEW_PARAMETERS ||
        (check->declared.count < part->signature.count && !(check->declared.traits & TAKES_MORE)))
        part->signature.count--;
    else if (!has_reference(session) && !session->problem->kit)
        part->report.judgement.reason =
            "It takes `expected`, and there is no reference to give that. Remove the parameter, or "
            "add a reference.";
    return !part->report.judgement.reason;
}

/* Returns false if the code cannot be run, as when it is in no language of ours. */
static bool describe_part(struct session *session, struct runnable *part) {
    part->signature = signature_of_part(session->problem, part->part);
    part->is_program = !is_solving_part(part->part);
    if (part->part < FIRST_MISTAKE && session->paths[part->part])
        return true;
    const struct code_block *block = block_of_part(session->file, part->part);
    SCOPED_TEXT code = {0};
    SCOPED_TEXT names = {0};
    write_block_source(&code, block);
    part->code = arena_text(&session->arena, &code);
    part->syntax = syntax_named(block->language);
    part->is_program =
        part->syntax && part->part == THE_GENERATOR &&
        (!defines_function(part->syntax, part->code, "generate") || strstr(part->code, "argv"));
    if (part->syntax)
        return part->part != THE_CHECKER || describe_checker(session, part);
    write_language_names(&names);
    part->report.judgement.reason =
        arena_format(&session->arena, "'%s' is none of %s", block->language, text_string(&names));
    return false;
}

static const struct cases *examples_for(struct session *session, int part, const struct job *jobs,
                                        int64_t count) {
    enum { MOST_REHEARSED = 4 };
    if (is_solving_part(part) && session->problem->examples.count)
        return &session->problem->examples;
    struct cases *cases = ARENA_NEW(&session->arena, struct cases, 1);
    for (int64_t i = 0; i < min64(count, MOST_REHEARSED); i++)
        ARENA_PUSH(&session->arena, cases) = (struct test_case){jobs[i].arguments};
    return cases;
}

bool prepare_part(struct judging *judging, int part, const struct job *jobs, int64_t count) {
    struct step *self = &judging->steps.part;
    struct session *session = judging->session;
    BEGIN(self);
    ASK(judging, self, LOCK);
    if (!part_of(session, part)->is_prepared && describe_part(session, &session->parts[part]))
        ASK(judging, self, PREPARE, &session->parts[part],
            .examples = examples_for(session, part, jobs, count), .arena = &session->arena);
    session->parts[part].is_prepared = true;
    if (!session->parts[part].is_ready)
        judging->fault = unbuilt_part(part, session->parts[part].report.judgement.reason);
    ASK(judging, self, UNLOCK);
    END(self);
}

bool run_batch(struct judging *judging, struct runnable *solution, struct batch *batch) {
    struct step *self = &judging->steps.serving;
    const bool is_part = batch->solution >= THE_REFERENCE;
    BEGIN(self);
    if (batch->count && is_part)
        AWAIT(self, prepare_part(judging, batch->solution, batch->jobs, batch->count));
    if (batch->count && can_go_on(judging))
        ASK(judging, self, RUN_BATCH,
            is_part ? &judging->session->parts[batch->solution] : solution, batch);
    END(self);
}

/* ---- Plans ---- */

bool fill_plan(struct judging *judging, struct plan *plan, struct plan_request request) {
    __auto_type self = &judging->steps.planning;
    struct session *session = judging->session;
    BEGIN(self);
    ASK(judging, self, LOCK);
    if (!plan->problem) {
        judging->stage = "making cases";
        judging->fraction = 0;
        judging->fault = (struct problem_fault){0};
        request.seconds = session->seconds;
        request.lacks_reference |= !has_reference(session);
        self->planner = open_planner(&session->arena, session->problem, &request);
        ASK(judging, self, START_ANEW);
        while (can_go_on(judging) && (self->batch = next_planning_batch(self->planner)))
            AWAIT(self, run_batch(judging, NULL, self->batch));
        *plan = close_planner(self->planner);
        self->planner = NULL;
        plan->fault = judging->fault.cause ? judging->fault : plan->fault;
    }
    ASK(judging, self, UNLOCK);
    END(self);
}

static bool has_only_given(const struct session *session) {
    return session->problem->is_opaque && !session->problem->has_generator;
}

bool find_samples(struct judging *judging) {
    enum { SAMPLES = 6 };
    struct session *session = judging->session;
    struct plan_request request = {FOR_A_REHEARSAL, {1, SAMPLES, session->problem->small_size}};
    return session->file && !has_only_given(session) &&
           fill_plan(judging, &session->samples, request);
}

const struct cases *sample_cases(const struct session *session) {
    return has_only_given(session)            ? &session->given
           : session->problem->examples.count ? &session->problem->examples
                                              : &session->samples.cases;
}

static bool fill_trial_plan(struct judging *judging, bool for_quick, bool from_next_seed) {
    struct session *session = judging->session;
    struct plan *plan = &session->plans[for_quick][from_next_seed];
    struct plan_request request = {session->given.count && !from_next_seed ? AS_GIVEN : FOR_A_TRIAL,
                                   session->options, session->given};
    request.options.seed += from_next_seed;
    if (!request.options.count)
        request.options.count = for_quick && session->problem->kit && !has_reference(session)
                                    ? session->problem->kit->groups.items->count
                                    : usual_case_count(session->problem, for_quick);
    judging->plan = plan;
    return fill_plan(judging, plan, request);
}

/* Making the samples has prepared the reference. */
static bool has_quick_reference(const struct session *session) {
    return !session->file || !has_reference(session) ||
           (session->parts && is_quick(&session->parts[THE_REFERENCE]));
}

bool find_plan(struct judging *judging, bool for_quick, bool from_next_seed) {
    __auto_type self = &judging->steps.finding;
    BEGIN(self);
    AWAIT(self, find_samples(judging));
    judging->plan = &judging->session->samples;
    self->is_for_quick = for_quick && has_quick_reference(judging->session);
    if (!judging->plan->fault.cause)
        AWAIT(self, fill_trial_plan(judging, self->is_for_quick, from_next_seed));
    END(self);
}
