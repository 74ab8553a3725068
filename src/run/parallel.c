#include "run/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { MOST_THREADS = 256 };

struct pool {
    int64_t count;
    _Atomic int64_t next;
    void (*work)(void *user, int64_t index);
    void *user;
};

static void *take_work(void *argument) {
    struct pool *pool = argument;
    for (int64_t index; (index = pool->next++) < pool->count;)
        pool->work(pool->user, index);
    return NULL;
}

void run_in_parallel(int64_t count, int64_t jobs, void (*work)(void *user, int64_t index),
                     void *user) {
    struct pool pool = {count, 0, work, user};
    pthread_t threads[MOST_THREADS];
    int started = 0;
    while (started < min64(min64(jobs, count) - 1, MOST_THREADS) &&
           pthread_create(&threads[started], NULL, take_work, &pool) == 0)
        started++;
    take_work(&pool);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

int64_t count_processors(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}
