#include "session/parts.h"

#include "languages/syntax.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

/* NULL if the part's code is not in the problem file. */
static const struct code_block *block_of(const struct session *session, int index) {
    return index == THE_REFERENCE && session->against ? NULL : block_of_part(session->file, index);
}

static const char *save_block(struct session *session, int index, struct part *part) {
    static const char *const names[] = {NULL,      NULL,        "reference", "valid",
                                        "checker", "generator", "mistake"};
    const struct code_block *block = block_of(session, index);
    const struct syntax *syntax = syntax_named(block->language);
    SCOPED_TEXT code = {0};
    if (!syntax) {
        write_language_names(&code);
        part->prepared.reason = arena_format(&session->arena, "'%s' is none of %s", block->language,
                                             text_string(&code));
        return NULL;
    }
    write_block_source(&code, block);
    const char *path =
        arena_format(&session->arena, "%s/part-%d/%s%s", session->workspace.folder.bytes, index,
                     names[min64(index, FIRST_MISTAKE)], syntax->extensions[0]);
    if (write_whole_file(path, &code, KEEP_EXISTING))
        return path;
    part->prepared.reason =
        arena_format(&session->arena, "cannot write %s: %s", path, strerror(errno));
    return NULL;
}

static void build_part(struct session *session, int index, struct cases examples) {
    struct part *part = &session->parts[index];
    bool solves = is_solving_part(index);
    part->signature = signature_of_part(session->problem, index);
    struct submission submission = {
        block_of(session, index) ? save_block(session, index, part) : session->against,
        .role = solves ? EITHER_ROLE : AS_FUNCTION,
        .signature = &part->signature,
        .problem = solves ? session->problem : NULL,
        .examples =
            solves && session->problem->examples.count ? &session->problem->examples : &examples,
    };
    part->is_ready = submission.path &&
                     prepare(&session->arena, &session->workspace, &submission, &part->prepared);
}

const struct part *part_of(struct session *session, int index, const struct job *jobs,
                           int64_t count) {
    enum { MOST_REHEARSED = 4 };
    pthread_mutex_lock(&session->lock);
    if (!session->parts[index].is_tried) {
        struct cases examples = {0};
        for (int64_t i = 0; i < min64(count, MOST_REHEARSED); i++)
            ARENA_PUSH(&session->arena, &examples) = (struct test_case){jobs[i].arguments};
        build_part(session, index, examples);
        session->parts[index].is_tried = true;
    }
    pthread_mutex_unlock(&session->lock);
    return &session->parts[index];
}

void release_parts(struct session *session) {
    for (int i = 0; session->parts && i < count_parts(session->problem); i++)
        release_recipe(&session->parts[i].prepared.recipe);
}

struct service open_service(struct session *session, struct arena *arena,
                            const struct recipe *submission, struct checked_build *checked,
                            int64_t jobs) {
    const struct recipe **recipes =
        ARENA_NEW(arena, const struct recipe *, count_parts(session->problem));
    pthread_mutex_lock(&session->lock);
    if (!session->parts)
        session->parts = ARENA_NEW(&session->arena, struct part, count_parts(session->problem));
    pthread_mutex_unlock(&session->lock);
    for (int i = 0; i < count_parts(session->problem); i++)
        recipes[i] = &session->parts[i].prepared.recipe;
    if (submission) {
        recipes[THE_SUBMISSION] = submission;
        recipes[THE_CHECKED_BUILD] = &checked->prepared.recipe;
    }
    return (struct service){
        session, open_server(&session->workspace, recipes, count_parts(session->problem), jobs),
        submission, checked};
}

bool serve(struct service *service, struct batch *batch) {
    /* Where the sanitizers do not work, their jobs are left as not run. */
    if (batch->solution == THE_CHECKED_BUILD &&
        !await_checked_build(service->checked, service->submission))
        return true;
    const struct part *part =
        batch->solution < THE_REFERENCE
            ? NULL
            : part_of(service->session, batch->solution, batch->jobs, batch->count);
    if (service->server && (!part || part->is_ready))
        return serve_batch(service->server, batch);
    service->fault = unbuilt_part(batch->solution, service->server ? part->prepared.reason
                                                                   : "the system is out of memory");
    return false;
}
