/* The parts of a problem file that are code: building each when it is first needed, and serving
 * batches to them. */
#pragma once

#include "judge/parts.h"
#include "run/server.h"
#include "session/checked.h"

struct part {
    bool is_tried, is_ready;
    struct signature signature;
    struct prepared prepared;
};

/* Builds it unless that has been tried. It is rehearsed on the examples, or else on those jobs. */
const struct part *part_of(struct session *session, int index, const struct job *jobs,
                           int64_t count);

void release_parts(struct session *session);

/* A server for the problem's parts, and for a submission and its checked build unless they are
 * NULL. */
struct service {
    struct session *session;
    struct server *server;
    const struct recipe *submission;
    struct checked_build *checked;
    struct problem_fault fault; /* of a part that could not be built */
};

struct service open_service(struct session *session, struct arena *arena,
                            const struct recipe *submission, struct checked_build *checked,
                            int64_t jobs);

/* Returns false at a fault, or after Ctrl-C. */
bool serve(struct service *service, struct batch *batch);
