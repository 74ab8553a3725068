#include "judge/patience.h"

#include <math.h>

void charge_batch(struct patience *patience, const struct batch *batch) {
    const double longest_start_up = 0.3;
    double *start_up = &patience->start_up[min64(batch->solution, FIRST_MISTAKE)];
    for (int64_t i = 0; i < batch->count; i++) {
        const struct job *job = &batch->jobs[i];
        double seconds = job->outcome.ending == OVER_TIME ? batch->seconds : job->outcome.seconds;
        /* A program's time includes starting it, which says nothing of how quick it is. */
        if (!job->outcome.earlier && seconds > 0 && !is_limit(job->outcome.ending)) {
            *start_up = *start_up > 0 ? fmin(*start_up, seconds) : seconds;
            seconds -= fmin(2 * *start_up, longest_start_up);
        }
        seconds = fmax(seconds, job->outcome.seconds_asleep);
        patience->spent += patience->has_failure ? seconds : 0;
    }
}

void allow_until(struct patience *patience, double limits) {
    patience->deadline = fmax(limits * patience->limit, patience->spent + patience->limit / 4);
}
