/* Running a trial's batches in processes. */
#pragma once

#include "run/worker.h"

struct server;

/* A batch's `solution` is an index into `recipes`, which must outlive the server. At most `jobs`
 * run at once. Returns NULL if the system is out of memory. */
struct server *open_server(const struct workspace *workspace, const struct recipe *const *recipes,
                           int count, int64_t jobs);

/* Ends its processes. NULL is fine. */
void close_server(struct server *server);

/* Runs the jobs as judge/job.h asks. Returns false after Ctrl-C, when outcomes mean nothing. A
 * process that stays for later batches is lost if the calling thread ends. */
bool serve_batch(struct server *server, struct batch *batch);
