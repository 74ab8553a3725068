#include "session/session.h"

#include "run/server.h"

void close_session(struct session *session) {
    release_arena(&session->arena);
    close_workspace(&session->workspace);
}

static const struct plan *plan_for(struct session *session, bool is_function) {
    if (session->given.cases.count)
        return &session->given;
    struct plan *plan = &session->plans[is_function];
    struct plan_options options = session->options;
    options.count = options.count ? options.count : usual_case_count(session->problem, is_function);
    pthread_mutex_lock(&session->lock);
    if (!plan->problem)
        *plan = make_plan(&session->arena, session->problem, &options);
    pthread_mutex_unlock(&session->lock);
    return plan;
}

static struct judgement hold_trial(struct session *session, struct arena *arena,
                                   const struct entry *entry, const struct recipe *recipe) {
    struct server *server = open_server(&session->workspace, &recipe, 1, entry->jobs);
    if (!server)
        return (struct judgement){NOT_JUDGED, "the system is out of memory"};
    struct trial *trial = open_trial(
        arena, plan_for(session, recipe->is_function),
        &(struct trial_options){session->workspace.limits.seconds, !recipe->is_function});
    for (struct batch *batch; (batch = next_batch(trial));) {
        double fraction;
        const char *stage = trial_stage(trial, &fraction);
        if (entry->progress)
            entry->progress(stage, fraction);
        if (!serve_batch(server, batch))
            break;
    }
    close_server(server);
    return close_trial(trial);
}

struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry) {
    const struct problem *problem = session->problem;
    const struct process_limits *limits = &session->workspace.limits;
    struct submission submission = entry->submission;
    submission.signature = &problem->signature;
    submission.problem = problem;
    submission.examples = &problem->examples;
    if (entry->progress)
        entry->progress("building", 0);

    struct prepared prepared = {0};
    struct judgement judgement = prepare(arena, &session->workspace, &submission, &prepared)
                                     ? hold_trial(session, arena, entry, &prepared.recipe)
                                     : (struct judgement){prepared.verdict, prepared.reason};
    release_recipe(&prepared.recipe);
    return (struct report){problem,
                           judgement,
                           .file = prepared.file,
                           .runner = prepared.runner,
                           .call_form = prepared.call_form,
                           .cases_were_given = session->given.cases.count > 0,
                           .seconds = limits->seconds,
                           .memory = limits->memory,
                           .output = limits->output};
}
