#include "host/host.h"

#include "base/clock.h"
#include "host/builds.h"
#include "languages/candidates.h"
#include "run/parallel.h"
#include "run/server.h"
#include "system/files.h"
#include "system/signals.h"

#include <string.h>
#include <strings.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void init_session(struct session *session) {
    *session = (struct session){0};
    session->host = ARENA_NEW(&session->arena, struct host, 1);
    *session->host = (struct host){.lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP};
}

void close_session(struct session *session) {
    struct host *host = session->host;
    for (int i = 0; host->parts && i < count_parts(session->problem); i++)
        release_recipe(&host->parts[i].recipe);
    close_workspace(&host->workspace);
    release_shared_streams(&session->streams);
    release_arena(&session->arena);
}

/* What one thread needs to serve one judging. */
struct service {
    const struct entry *entry;
    struct judging judging;
    struct builds builds;
    struct server *server; /* NULL until a batch needs it */
    char copy[32];         /* the variable that chooses a schema's copy */
};

static struct service open_service(struct session *session, struct arena *arena,
                                   const struct entry *entry, struct runnable *solution) {
    struct host *host = session->host;
    pthread_mutex_lock(&host->lock);
    if (!host->parts)
        host->parts = ARENA_NEW(&session->arena, struct prepared, count_parts(session->problem));
    pthread_mutex_unlock(&host->lock);
    return (struct service){entry, {session, arena, solution, entry->options}};
}

static void end_processes(struct service *service) {
    close_server(service->server);
    service->server = NULL;
}

static void clear_service(struct service *service) {
    end_processes(service);
    discard_builds(&service->builds);
}
#define SCOPED_SERVICE __attribute__((cleanup(clear_service))) struct service

static struct server *start_server(const struct service *service) {
    const struct session *session = service->judging.session;
    const struct runnable *solution = service->judging.solution;
    const int count = count_parts(session->problem);
    SCOPED_ARENA arena = {0};
    const struct recipe **recipes = ARENA_NEW(&arena, const struct recipe *, count);
    for (int i = THE_REFERENCE; i < count; i++)
        recipes[i] = &session->host->parts[i].recipe;
    recipes[THE_CHECKED_BUILD] = &service->builds.checked.recipe;
    recipes[THE_SUBMISSION] = solution && solution->part != THE_SUBMISSION
                                  ? recipes[solution->part]
                                  : &service->builds.plain.recipe;
    return open_server(&session->host->workspace, recipes, count, service->entry->jobs);
}

static void run_in_processes(struct service *service, struct batch *batch) {
    /* Where the sanitizers do not work, their jobs are left as not run. */
    if (batch->solution == THE_CHECKED_BUILD && !await_checked_build(&service->builds))
        return;
    service->server = service->server ? service->server : start_server(service);
    if (service->server)
        serve_batch(service->server, batch);
    else
        service->judging.fault = unbuilt_part(batch->solution, "the system is out of memory");
}

static void switch_edit(struct service *service, struct runnable *draft) {
    struct builds *builds = &service->builds;
    const int file = builds->plain.recipe.draft_file;
    const ssize_t length = (ssize_t)strlen(draft->code);
    if (draft->takes_other_code) {
        draft->is_ready = draft->takes_other_code =
            pwrite(file, draft->code, (size_t)length, 0) == length && ftruncate(file, length) == 0;
    } else if (file) {
        draft->is_ready = ftruncate(file, draft->copy) == 0;
    } else if (draft->copy) {
        await_checked_build(builds);
        snprintf(service->copy, sizeof service->copy, "GAUNTLET_COPY=%d", draft->copy);
        builds->plain.recipe.variable = builds->checked.recipe.variable = service->copy;
    }
}

static void serve(struct service *service);

static void help_repair(void *user, int64_t index) {
    const struct service *owner = user;
    struct entry entry = *owner->entry;
    entry.jobs = 1;
    entry.progress = index == 0 ? entry.progress : NULL;
    SCOPED_SERVICE helper = {&entry, owner->judging};
    while (try_edits(&helper.judging))
        serve(&helper);
}

static void serve(struct service *service) {
    struct judging *judging = &service->judging;
    const struct request *request = &judging->request;
    if (service->entry->progress && judging->stage)
        service->entry->progress(judging->stage, judging->fraction);
    switch (request->kind) {
    case PREPARE:
        if (request->runnable->part == THE_SUBMISSION)
            build_solution(judging->session, service->entry, request, &service->builds);
        else
            build_part(judging->session, request);
        break;
    case RUN_BATCH:
        run_in_processes(service, request->batch);
        break;
    case START_ANEW:
        end_processes(service);
        break;
    case DISCARD:
        clear_service(service);
        break;
    case SWITCH_EDIT:
        switch_edit(service, request->runnable);
        break;
    case LOCK:
        pthread_mutex_lock(&judging->session->host->lock);
        break;
    case UNLOCK:
        pthread_mutex_unlock(&judging->session->host->lock);
        break;
    case SHARE_REPAIR:
        clear_service(service);
        run_in_parallel(service->entry->jobs, service->entry->jobs, help_repair, service);
    }
    judging->now = clock_seconds();
    judging->is_cancelled = was_interrupted();
}

const struct plan *plan_for(struct session *session, const struct entry *entry, bool for_quick) {
    SCOPED_SERVICE service = open_service(session, NULL, entry, NULL);
    while (find_plan(&service.judging, for_quick, false))
        serve(&service);
    return service.judging.plan;
}

struct plan serve_planner(struct session *session, const struct entry *entry,
                          struct plan_request request) {
    SCOPED_SERVICE service = open_service(session, NULL, entry, NULL);
    struct plan plan = {0};
    while (fill_plan(&service.judging, &plan, request))
        serve(&service);
    return plan;
}

static struct report judge_runnable(struct session *session, struct arena *arena,
                                    const struct entry *entry, struct runnable *solution) {
    SCOPED_SERVICE service = open_service(session, arena, entry, solution);
    while (judge_solution(&service.judging))
        serve(&service);
    return service.judging.report;
}

struct report judge_mistake(struct session *session, struct arena *arena, const struct entry *entry,
                            int mistake) {
    return judge_runnable(session, arena, entry, part_of(session, FIRST_MISTAKE + mistake));
}

/* What was not judged may be right, so only a right solution stands in for it, and it stands in for
 * one that earns nothing. */
static bool scores_higher(const struct report *report, const struct report *best) {
    if (!best->score.is_given)
        return report->judgement.verdict == ACCEPTED;
    return report->score.is_given ? report->score.percent > best->score.percent
                                  : !best->score.percent;
}

static bool is_in_other_language(const char *path, bool is_a_folder) {
    static const char *const extensions[] = {".cs",  ".dart", ".hs",    ".jl",    ".kt",
                                             ".lua", ".ml",   ".php",   ".pl",    ".r",
                                             ".rb",  ".rkt",  ".scala", ".swift", ".ts"};
    bool is_other =
        is_a_folder && *base_name(path) != '.' && strcmp(base_name(path), "node_modules") != 0;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        is_other |= strcasecmp(extension_of(path), extensions[i]) == 0;
    return is_other;
}

/* A starter that was left beside the real work must not earn its author a 0. */
static void look_for_other_language(struct arena *arena, const char *folder,
                                    struct report *report) {
    SCOPED_WORDS files = {0};
    list_files(folder, is_in_other_language, 1, &files);
    if (files.count)
        *report = (struct report){
            report->problem,
            {NOT_JUDGED,
             arena_format(arena, "%s is in a language that cannot be judged, and %s earns nothing",
                          base_name(files.items[0]), report->file)}};
}

/* One person's folder may hold a draft or a brute force too, and no name tells which is meant. */
struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry) {
    struct report best = judge_runnable(session, arena, entry, &(struct runnable){0});
    SCOPED_WORDS others = {0};
    if (entry->submission.is_one_persons && best.file)
        find_other_attempts(entry->submission.path, &session->problem->signature, best.file,
                            &others);
    struct entry other = *entry;
    for (int i = 0; i < others.count && best.judgement.verdict != ACCEPTED; i++) {
        other.submission.edited.name = others.items[i];
        struct report report = judge_runnable(session, arena, &other, &(struct runnable){0});
        best = scores_higher(&report, &best) ? report : best;
    }
    if (entry->submission.is_one_persons && best.file && best.score.is_given && !best.score.percent)
        look_for_other_language(arena, entry->submission.path, &best);
    return best;
}
