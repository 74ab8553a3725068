#include "session/session.h"

#include "languages/candidates.h"
#include "session/parts.h"
#include "session/repair.h"
#include "session/trace.h"
#include "system/files.h"

void init_session(struct session *session) {
    *session = (struct session){.lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP};
}

void close_session(struct session *session) {
    release_parts(session);
    release_arena(&session->arena);
    close_workspace(&session->workspace);
}

static void show_stage(const struct entry *entry, const char *stage, double fraction) {
    if (entry->progress)
        entry->progress(stage, fraction);
}

/* ---- Plans ---- */

struct plan serve_planner(struct session *session, const struct entry *entry,
                          struct plan_request request) {
    request.seconds = session->workspace.limits.seconds;
    struct service service = open_service(session, &session->arena, NULL, NULL, entry->jobs);
    struct planner *planner = open_planner(&session->arena, session->problem, &request);
    for (struct batch *batch; (batch = next_planning_batch(planner)) && serve(&service, batch);)
        show_stage(entry, "making cases", 0);
    close_server(service.server);
    struct plan plan = close_planner(planner);
    plan.fault = service.fault.cause ? service.fault : plan.fault;
    return plan;
}

/* A few small cases, for choosing how to run a file when the problem has no examples. */
static const struct plan *samples_of(struct session *session, const struct entry *entry) {
    enum { SAMPLES = 6 };
    const struct problem *problem = session->problem;
    pthread_mutex_lock(&session->lock);
    if (!session->samples.problem && !session->file)
        session->samples = (struct plan){problem};
    else if (!session->samples.problem)
        session->samples = serve_planner(
            session, entry,
            (struct plan_request){FOR_A_REHEARSAL, {1, SAMPLES, problem->small_size}});
    if (problem->examples.count)
        session->samples.cases = problem->examples;
    pthread_mutex_unlock(&session->lock);
    return &session->samples;
}

const struct plan *plan_for(struct session *session, const struct entry *entry, bool is_function) {
    if (samples_of(session, entry)->fault.cause)
        return &session->samples;
    pthread_mutex_lock(&session->lock);
    /* A reference that is a program would take a process for each of a function's cases. */
    is_function &= !session->file || session->parts[THE_REFERENCE].prepared.recipe.is_function;
    struct plan *plan = &session->plans[is_function];
    struct plan_request request = {session->given.count ? AS_GIVEN : FOR_A_TRIAL, session->options,
                                   session->given};
    if (!request.options.count)
        request.options.count = usual_case_count(session->problem, is_function);
    if (!plan->problem)
        *plan = serve_planner(session, entry, request);
    pthread_mutex_unlock(&session->lock);
    return plan;
}

/* ---- Trials ---- */

static struct judgement hold_trial(struct session *session, struct arena *arena,
                                   const struct entry *entry, const struct recipe *recipe,
                                   struct checked_build *checked, const struct plan *plan) {
    struct service service = open_service(session, arena, recipe, checked, entry->jobs);
    struct trial *trial = open_trial(
        arena, plan,
        &(struct trial_options){
            entry->seconds > 0 ? entry->seconds : session->workspace.limits.seconds,
            !recipe->is_function, checked->is_started, entry->stops_at_failure, entry->scores});
    for (struct batch *batch; (batch = next_batch(trial)) && serve(&service, batch);) {
        double fraction;
        const char *stage = trial_stage(trial, &fraction);
        show_stage(entry, stage, fraction);
    }
    close_server(service.server);
    struct judgement judgement = close_trial(trial);
    return service.fault.cause ? (struct judgement){NOT_JUDGED, .fault = service.fault} : judgement;
}

static struct report unjudged(const struct session *session, struct arena *arena,
                              const struct problem_fault *fault) {
    SCOPED_TEXT reason = {0};
    write_fault(&reason, session, fault);
    return (struct report){session->problem,
                           {NOT_JUDGED, arena_text(arena, &reason), .fault = *fault}};
}

static struct report judge_prepared(struct session *session, struct arena *arena,
                                    const struct entry *entry, const struct prepared *prepared,
                                    struct checked_build *checked, bool is_ready) {
    const struct process_limits *limits = &session->workspace.limits;
    struct report report = {session->problem,
                            {prepared->verdict, prepared->reason},
                            .file = prepared->file,
                            .runner = prepared->runner,
                            .call_form = prepared->call_form,
                            .source = prepared->source,
                            .seconds = limits->seconds,
                            .memory = limits->memory,
                            .output = limits->output};
    report.has_rivals = prepared->has_rivals;
    if (!is_ready) {
        report.score = score_judgement(NULL, &report.judgement);
        return report;
    }
    const struct plan *plan =
        entry->plan ? entry->plan : plan_for(session, entry, prepared->recipe.is_function);
    if (plan->fault.cause)
        return unjudged(session, arena, &plan->fault);
    report.judgement = hold_trial(session, arena, entry, &prepared->recipe, checked, plan);
    if (entry->scores)
        report.score = score_judgement(plan, &report.judgement);
    report.cases_were_given = plan->is_given;
    report.can_trace = prepared->recipe.can_trace;
    if (entry->traces && has_run(&report.judgement.smallest.result))
        report.trace =
            trace_failure(&session->workspace, arena, &prepared->recipe, &report.judgement);
    report.compared_up_to = plan->compared_up_to;
    return report.judgement.fault.cause ? unjudged(session, arena, &report.judgement.fault)
                                        : report;
}

static struct report judge_one(struct session *session, struct arena *arena,
                               const struct entry *entry) {
    const struct plan *samples = samples_of(session, entry);
    if (samples->fault.cause)
        return unjudged(session, arena, &samples->fault);
    struct submission submission = entry->submission;
    submission.signature = &session->problem->signature;
    submission.problem = session->problem;
    submission.examples = submission.examples ? submission.examples : &samples->cases;
    show_stage(entry, "building", 0);

    struct prepared prepared = {0};
    SCOPED_CHECKED_BUILD checked = {0};
    /* A file's language is known at once, and a folder's only when its file has been chosen. */
    if (entry->sanitizes && submission.path && !is_folder(submission.path))
        start_checked_build(&checked, &session->workspace, submission, syntax_of(submission.path));
    bool is_ready = prepare(arena, &session->workspace, &submission, &prepared);
    submission.edited.name = prepared.file;
    if (entry->sanitizes && is_ready)
        start_checked_build(&checked, &session->workspace, submission, prepared.syntax);
    struct report report = judge_prepared(session, arena, entry, &prepared, &checked, is_ready);
    discard_prepared(&prepared);
    if (entry->repairs && report.judgement.verdict != ACCEPTED &&
        report.judgement.verdict != NOT_JUDGED)
        report.repair = look_for_repair(session, arena, entry, &report, prepared.syntax);
    return report;
}

/* What was not judged may be right, so only a right solution stands in for it. */
static bool scores_higher(const struct report *report, const struct report *best) {
    return best->score.is_given ? report->score.points > best->score.points
                                : report->judgement.verdict == ACCEPTED;
}

/* One person's folder may hold a draft or a brute force too, and no name tells which is meant. */
struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry) {
    struct report best = judge_one(session, arena, entry);
    SCOPED_WORDS others = {0};
    if (entry->submission.is_one_persons && best.file && !entry->submission.edited.name)
        find_other_attempts(entry->submission.path, &session->problem->signature, best.file,
                            &others);
    struct entry other = *entry;
    for (int i = 0; i < others.count && best.judgement.verdict != ACCEPTED; i++) {
        other.submission.edited.name = others.items[i];
        struct report report = judge_one(session, arena, &other);
        best = scores_higher(&report, &best) ? report : best;
    }
    return best;
}

struct report judge_mistake(struct session *session, struct arena *arena, const struct entry *entry,
                            int mistake) {
    const struct plan *samples = samples_of(session, entry);
    if (samples->fault.cause)
        return unjudged(session, arena, &samples->fault);
    const struct part *part = part_of(session, FIRST_MISTAKE + mistake,
                                      &(struct job){samples->cases.items->arguments}, 1);
    struct problem_fault fault = unbuilt_part(FIRST_MISTAKE + mistake, part->prepared.reason);
    return part->is_ready ? judge_prepared(session, arena, entry, &part->prepared,
                                           &(struct checked_build){0}, true)
                          : unjudged(session, arena, &fault);
}
