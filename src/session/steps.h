/* The steps that the session's files share. */
#pragma once

#include "base/coroutine.h"
#include "session/session.h"

/* Pauses the step `self` until the host has served a request with these members. */
#define ASK(judging, self, ...)                             \
    do {                                                    \
        (judging)->request = (struct request){__VA_ARGS__}; \
        PAUSE(self);                                        \
    } while (0)

static inline bool can_go_on(const struct judging *judging) {
    return !judging->fault.cause && !judging->is_cancelled;
}

/* Does nothing if it has been prepared. It is rehearsed on the examples, or else on those jobs. */
bool prepare_part(struct judging *judging, int part, const struct job *jobs, int64_t count);

/* Has the batch run, with `solution` as the submission. It may set the judging's fault instead. */
bool run_batch(struct judging *judging, struct runnable *solution, struct batch *batch);

/* Makes the session's samples: a few small cases, for choosing how to run a file. */
bool find_samples(struct judging *judging);
const struct cases *sample_cases(const struct session *session);

/* Prepares a solution and holds its trial. */
bool reach_verdict(struct judging *judging, struct arena *arena, struct runnable *solution,
                   const struct judging_options *options, struct report *report);

/* Adds to the report what the solution printed on its smallest failure. */
bool collect_prints(struct judging *judging);
