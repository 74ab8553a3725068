/* One thread serves all the lanes from a single poll, so nothing here needs a lock. */
#include "run/server.h"

#include "base/clock.h"
#include "system/signals.h"

#include <math.h>
#include <stdlib.h>

_Static_assert((int)MOST_LANES <= (int)MOST_POLLED, "one poll must watch every lane");

struct server {
    int64_t most_running;
    int solutions;
    /* At the end of the last light batch: the clock, and the processor time of our own thread and
     * of each solution that such batches are for. */
    double clock, own_seconds, seconds[FIRST_MISTAKE];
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
        struct worker *worker = &progress->lanes[lane];
        const struct job *job = worker->job, *end = job + worker->burst;
        if (!job)
            continue;
        continue_job(worker);
        for (; !worker->job && job < end; job++) {
            progress->seconds += job->outcome.seconds + job->outcome.seconds_asleep;
            cut_after(progress, job);
        }
    }
}

/* A program keeps nothing from one job to the next, so the first free lane will do, and no more
 * repeaters are started than can run at once. So it will in a light batch, though there a few
 * processes keep the judge busy. Returns NULL if the job must wait. */
static struct worker *find_worker(struct worker *lanes, const struct batch *batch,
                                  const struct job *job) {
    enum { LIGHT_LANES = 4 };
    bool is_bound = lanes->recipe->is_function && !batch->is_light;
    int lane = is_bound ? job->lane : 0;
    while (!is_bound && lane < (batch->is_light ? LIGHT_LANES : MOST_LANES) - 1 && lanes[lane].job)
        lane++;
    return lanes[lane].job ? NULL : &lanes[lane];
}

/* Returns what has been spent since the last call. Code that sleeps is charged a part of the time
 * on the clock, which is small enough that a busy machine seldom makes a difference. */
static double take_cost(struct server *server, int solution) {
    enum { CLOCK_PART = 8 };
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    double clock = clock_seconds(), own = (double)time.tv_sec + (double)time.tv_nsec / 1e9, its = 0;
    for (int lane = 0; lane < MOST_LANES; lane++)
        its += audit_process(&server->workers[solution][lane].process);
    double cost = fmax(own - server->own_seconds + its - server->seconds[solution],
                       (clock - server->clock) / CLOCK_PART);
    server->clock = clock;
    server->own_seconds = own;
    server->seconds[solution] = its;
    return cost;
}

static void run_jobs(struct server *server, struct batch *batch) {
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
        struct worker *worker = job < progress.end ? find_worker(progress.lanes, batch, job) : NULL;
        if (worker && count < server->most_running && !was_interrupted()) {
            begin_job(worker, batch, job);
            progress.next += worker->burst;
            cut_after(&progress, job);
        } else if (count) {
            poll_processes(running, count);
            continue_jobs(&progress);
        } else {
            return;
        }
    }
}

bool serve_batch(struct server *server, struct batch *batch) {
    bool starts_counting = batch->is_light && server->clock == 0;
    for (int solution = 0; starts_counting && solution < FIRST_MISTAKE; solution++)
        take_cost(server, solution);
    run_jobs(server, batch);
    if (batch->is_light)
        batch->cost = take_cost(server, batch->solution);
    return !was_interrupted();
}
