#include "host/builds.h"

#include "languages/toolchain.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static void build_runnable(const struct workspace *workspace, const struct request *request,
                           const struct submission *submission, struct prepared *prepared) {
    struct runnable *runnable = request->runnable;
    runnable->is_ready = prepare(request->arena, workspace, submission, prepared);
    runnable->syntax = prepared->syntax;
    runnable->repeats_quickly = prepared->repeats_quickly;
    runnable->takes_other_code =
        runnable->is_ready && prepared->recipe.draft_file && !prepared->syntax->choose_copy;
    runnable->rereads_code = prepared->recipe.rereads_draft;
    runnable->report =
        (struct report){.judgement = {prepared->verdict, prepared->reason},
                        .file = prepared->file,
                        .has_rivals = prepared->has_rivals,
                        .runner = prepared->runner,
                        .note = prepared->note,
                        .call_form = prepared->call_form,
                        .source = prepared->source,
                        .can_trace = runnable->is_ready && prepared->recipe.can_trace,
                        .seconds = workspace->limits.seconds,
                        .memory = workspace->limits.memory,
                        .output = workspace->limits.output};
}

/* Returns the file's path, or NULL with the reason in the part's report. */
static const char *save_part(struct session *session, struct runnable *part) {
    static const char *const names[] = {NULL,      NULL,        "reference", "valid",
                                        "checker", "generator", "mistake"};
    SCOPED_TEXT folder = {0};
    text_format(&folder, "%s/part-", session->host->workspace.folder.bytes);
    bool is_private = make_unique_folder(&folder);
    const char *path =
        arena_format(&session->arena, "%s/%s%s", text_string(&folder),
                     names[min64(part->part, FIRST_MISTAKE)], part->syntax->extensions[0]);
    if (is_private && write_string_to(path, part->code))
        return path;
    part->report.judgement.reason =
        arena_format(&session->arena, "cannot write %s: %s", path, strerror(errno));
    return NULL;
}

void build_part(struct session *session, const struct request *request) {
    struct runnable *part = request->runnable;
    bool solves = is_solving_part(part->part);
    bool is_program = solves ? session->problem->is_contest : part->is_program;
    struct submission submission = {part->code ? save_part(session, part)
                                               : session->paths[part->part],
                                    .role = is_program ? AS_PROGRAM
                                            : solves   ? EITHER_ROLE
                                                       : AS_FUNCTION,
                                    .signature = &part->signature,
                                    .is_problems_own = true,
                                    .problem = session->problem,
                                    .examples = request->examples};
    if (submission.path)
        build_runnable(&session->host->workspace, request, &submission,
                       &session->host->parts[part->part]);
}

static void *build_checked(void *argument) {
    struct builds *builds = argument;
    builds->is_checked_ready = prepare(&builds->checked_arena, builds->workspace,
                                       &builds->checked_submission, &builds->checked);
    return NULL;
}

/* Does nothing if it has been started, or if the language, which may be NULL, has no sanitizers. */
static void start_checked_build(struct builds *builds, struct submission submission,
                                const struct syntax *syntax) {
    if (builds->is_running || !syntax || !toolchain_of(syntax)->has_sanitizers)
        return;
    builds->checked_submission = submission;
    builds->checked_submission.is_checked = true;
    builds->is_running = pthread_create(&builds->thread, NULL, build_checked, builds) == 0;
}

void build_solution(struct session *session, const struct entry *entry,
                    const struct request *request, struct builds *builds) {
    struct runnable *solution = request->runnable;
    struct submission submission = entry->submission;
    submission.signature = &session->problem->signature;
    submission.problem = session->problem;
    submission.examples = request->examples;
    if (session->problem->is_contest)
        submission.role = AS_PROGRAM;
    if (solution->original) {
        submission.role = is_function(solution->original) ? AS_FUNCTION : AS_PROGRAM;
        submission.edited = (struct edited_file){solution->original->file, solution->code};
        submission.is_draft = solution->is_draft;
    }
    builds->workspace = &session->host->workspace;
    bool sanitizes = entry->sanitizes && !solution->skips_checked_build;
    /* A file's language is known at once, and a folder's only when its file has been chosen. */
    if (sanitizes && submission.path && !is_folder(submission.path))
        start_checked_build(builds, submission, syntax_of(submission.path));
    build_runnable(builds->workspace, request, &submission, &builds->plain);
    submission.edited.name = builds->plain.file;
    if (sanitizes && solution->is_ready)
        start_checked_build(builds, submission, solution->syntax);
    solution->has_checked_build = builds->is_running;
}

bool await_checked_build(struct builds *builds) {
    if (builds->is_running)
        pthread_join(builds->thread, NULL);
    builds->is_running = false;
    return builds->is_checked_ready &&
           builds->checked.recipe.is_function == builds->plain.recipe.is_function;
}

void discard_builds(struct builds *builds) {
    await_checked_build(builds);
    discard_prepared(&builds->plain);
    discard_prepared(&builds->checked);
    release_arena(&builds->checked_arena);
    *builds = (struct builds){0};
}
