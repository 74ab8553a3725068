/* The command's side of a session: it serves the requests with files, processes and threads. */
#pragma once

#include "languages/prepare.h"
#include "session/session.h"

#include <pthread.h>

struct host {
    struct workspace workspace;
    pthread_mutex_t lock;   /* over the session */
    struct prepared *parts; /* of the problem, once any has been needed */
};

/* Gives it a host, whose workspace is yet to be opened. */
void init_session(struct session *session);

/* Ends with close_workspace. */
void close_session(struct session *session);

/* One solution. */
struct entry {
    struct submission submission; /* the host fills in what concerns the problem */
    int64_t jobs;
    struct judging_options options;
    bool sanitizes;
    void (*progress)(const char *stage, double fraction); /* may be NULL */
};

/* Several threads may do this at once. After Ctrl-C the report means nothing. */
struct report judge_entry(struct session *session, struct arena *arena, const struct entry *entry);

/* The same for one of the problem file's own mistakes. */
struct report judge_mistake(struct session *session, struct arena *arena, const struct entry *entry,
                            int mistake);

/* The plan that quick solutions, or the others, are tried on. It may hold a fault. */
const struct plan *plan_for(struct session *session, const struct entry *entry, bool for_quick);

/* Makes any other plan, in the session's arena. */
struct plan serve_planner(struct session *session, const struct entry *entry,
                          struct plan_request request);
