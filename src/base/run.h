/* The run goes through every call: it holds the first error, the memory budget and the callbacks.
 *
 * A function that can fail returns false or NULL and leaves the cause in the run. */
#pragma once

#include "base/common.h"
#include "gauntlet.h"

#define DEFAULT_MEMORY_LIMIT (UINT64_C(2) << 30)

/* A position in the input. All zero means none. */
struct place {
    int64_t line, column;
};

struct run {
    gauntlet_status status;
    struct place place;
    char message[320];

    uint64_t memory_limit, memory_used;

    gauntlet_progress *progress;
    void (*note)(void *user, struct place place, const char *message);
    /* If this is set, a solver may pass on the start of a long route piece by piece, once only a
     * cancellation can stop it. Its solution then holds the rest. */
    void (*write_route)(void *user, int64_t answer, const char *moves, size_t count);
    void *user;
    int64_t unreported_work;

    struct observer *observer; /* or NULL */
    bool portable;             /* do not use AVX2 even where the processor has it */
};

static inline struct run new_run(void) {
    return (struct run){.memory_limit = DEFAULT_MEMORY_LIMIT};
}

static inline bool run_ok(const struct run *run) {
    return run->status == GAUNTLET_OK;
}

static inline void clear_error(struct run *run) {
    run->status = GAUNTLET_OK;
    run->place = (struct place){0};
    run->message[0] = '\0';
}

/* Records an error, unless there is one already. */
PRINTF_LIKE(4)
void gauntlet_record_error(struct run *run, gauntlet_status status, struct place place,
                           const char *format, ...);

/* The same as an expression, for `return FAIL(...)`. */
#define FAIL_AT(run, status, place, ...) \
    (gauntlet_record_error(run, status, place, __VA_ARGS__), failed())
#define FAIL(run, status, ...) FAIL_AT(run, status, (struct place){0}, __VA_ARGS__)

static inline bool failed(void) {
    return false;
}

bool gauntlet_report_progress(struct run *run, double fraction);

/* Accounts for `work`, in rough nanoseconds, with `done` of `total` behind. False: cancelled. */
static inline bool keep_going(struct run *run, int64_t work, int64_t done, int64_t total) {
    enum { WORK_BETWEEN_REPORTS = 1 << 20 };
    run->unreported_work += work;
    return run->unreported_work < WORK_BETWEEN_REPORTS ||
           gauntlet_report_progress(run, (double)done / (double)max64(total, 1));
}
