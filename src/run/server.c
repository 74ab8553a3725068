/* One thread serves all the lanes from a single poll, so nothing here needs a lock. */
#include "run/server.h"

#include "system/signals.h"

#include <stdlib.h>

_Static_assert((int)MOST_LANES <= (int)MOST_POLLED, "one poll must watch every lane");

struct server {
    int64_t most_running;
    int solutions;
    struct worker workers[][MOST_LANES];
};

struct server *open_server(const struct workspace *workspace, const struct recipe *const *recipes,
                           int count, int64_t jobs) {
    struct server *server = calloc(1, sizeof *server + (size_t)count * sizeof server->workers[0]);
    if (!server)
        return NULL;
    server->most_running = max64(jobs, 1);
    server->solutions = count;
    for (int solution = 0; solution < count; solution++)
        for (int lane = 0; lane < MOST_LANES; lane++)
            server->workers[solution][lane] = (struct worker){workspace, recipes[solution]};
    return server;
}

void close_server(struct server *server) {
    for (int solution = 0; server && solution < server->solutions; solution++)
        for (int lane = 0; lane < MOST_LANES; lane++)
            release_worker(&server->workers[solution][lane]);
    free(server);
}

/* A batch in progress. */
struct progress {
    struct worker *lanes;
    struct job *next, *end; /* the jobs that are yet to start */
    double seconds;         /* that the ended ones took */
};

/* If this job has made the later ones useless, stops those that run and drops the others. */
static void cut_after(struct progress *progress, const struct job *job) {
    if (!ends_batch(&job->outcome))
        return;
    progress->end = progress->next;
    for (int lane = 0; lane < MOST_LANES; lane++)
        if (progress->lanes[lane].job && progress->lanes[lane].job > job)
            abandon_job(&progress->lanes[lane]);
}

static int list_running(struct worker *lanes, struct process *running[MOST_LANES]) {
    int count = 0;
    for (int lane = 0; lane < MOST_LANES; lane++)
        if (lanes[lane].job)
            running[count++] = &lanes[lane].process;
    return count;
}

static void continue_jobs(struct progress *progress) {
    for (int lane = 0; lane < MOST_LANES; lane++) {
        const struct job *job = progress->lanes[lane].job;
        if (!job)
            continue;
        continue_job(&progress->lanes[lane]);
        progress->seconds +=
            progress->lanes[lane].job ? 0 : job->outcome.seconds + job->outcome.seconds_asleep;
        cut_after(progress, job);
    }
}

/* A program keeps nothing from one job to the next, so the first free lane will do, and no more
 * repeaters are started than can run at once. Returns NULL if the job must wait. */
static struct worker *find_worker(struct worker *lanes, const struct job *job) {
    int lane = lanes->recipe->is_function ? job->lane : 0;
    while (!lanes->recipe->is_function && lane < MOST_LANES - 1 && lanes[lane].job)
        lane++;
    return lanes[lane].job ? NULL : &lanes[lane];
}

bool serve_batch(struct server *server, struct batch *batch) {
    if (!batch->count)
        return !was_interrupted();
    for (int64_t i = 0; i < batch->count; i++)
        batch->jobs[i].outcome = (struct outcome){NOT_RUN};
    struct progress progress = {server->workers[batch->solution], batch->jobs,
                                batch->jobs + batch->count};
    for (;;) {
        struct process *running[MOST_LANES];
        int count = list_running(progress.lanes, running);
        struct job *job = progress.next;
        if (batch->total_seconds > 0 && progress.seconds >= batch->total_seconds)
            progress.end = job;
        struct worker *worker = job < progress.end ? find_worker(progress.lanes, job) : NULL;
        if (worker && count < server->most_running && !was_interrupted()) {
            progress.next++;
            begin_job(worker, batch, job);
            cut_after(&progress, job);
        } else if (count) {
            poll_processes(running, count);
            continue_jobs(&progress);
        } else {
            return !was_interrupted();
        }
    }
}
