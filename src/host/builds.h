/* Preparing a session's runnables. */
#pragma once

#include "host/host.h"

/* A solution as it is, and again with sanitizers, which another thread builds meanwhile. */
struct builds {
    struct prepared plain, checked;
    const struct workspace *workspace;
    struct submission checked_submission;
    struct arena checked_arena;
    pthread_t thread;
    bool is_running, is_checked_ready;
};

/* These serve a request to PREPARE. A part is built into the host's list. */
void build_part(struct session *session, const struct request *request);
void build_solution(struct session *session, const struct entry *entry,
                    const struct request *request, struct builds *builds);

/* Returns false unless the checked build can run in the same way as the plain one. */
bool await_checked_build(struct builds *builds);

/* Removes what was built, and leaves the struct ready for another solution. */
void discard_builds(struct builds *builds);
