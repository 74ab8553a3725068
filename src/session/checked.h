/* Making a solution's checked build on another thread, while the plain one is made and run. */
#pragma once

#include "session/session.h"

struct checked_build {
    const struct workspace *workspace;
    struct submission submission;
    struct arena arena;
    struct prepared prepared;
    pthread_t thread;
    bool is_started, is_running, is_ready;
};

/* Does nothing if it has been started, or if the language, which may be NULL, has no sanitizers. */
void start_checked_build(struct checked_build *checked, const struct workspace *workspace,
                         struct submission submission, const struct syntax *syntax);

/* Waits for it. Returns false unless it can run in the same way as the plain recipe. */
bool await_checked_build(struct checked_build *checked, const struct recipe *plain);

void release_checked_build(struct checked_build *checked);
#define SCOPED_CHECKED_BUILD __attribute__((cleanup(release_checked_build))) struct checked_build
