/* The deeper search, for a solution that has passed its plan.
 *
 * It runs many times as many cases, in light batches whose memory is soon released. A case that
 * goes wrong there is only a suspect. It counts once the solution has failed it alone, in a new
 * process and under the real limits, so nothing that a hundred thousand calls leave behind is
 * blamed on one of them. */
#pragma once

#include "judge/search/slowest.h"
#include "judge/search/stream.h"

/* In seconds of processor time, for the judge, the solution and the problem's own code together. */
static const double USUAL_SEARCH = 3;

/* The streams that all the solutions of a problem share, so that they meet the same cases and the
 * reference answers each only once. It starts as zero. */
struct shared_streams {
    struct case_stream items[PLANTED];
};

void release_shared_streams(struct shared_streams *shared);

struct search_options {
    double seconds; /* 0 for no search */
    uint64_t seed;  /* the same for all who share the streams */
    struct shared_streams *shared;
    struct literals literals;
};

/* The first five members are for the caller to set, and the rest start as zero. */
struct search {
    const struct plan *plan;
    struct search_options options;
    bool is_program;
    bool is_scored;   /* it runs fewer cases, but all of them, however slow the solution is */
    bool seeks_small; /* a failure is known, and it only looks briefly for a small one */

    int64_t passed;
    struct result failure; /* has not run unless one was found */
    double spent;

    /* At a pause, the batch that it waits for in place of the examiner's, or NULL. It may be empty.
     * While `uses_shared_streams` is set, no other search may go on with it set. */
    struct batch *batch;
    bool uses_shared_streams;

    int resume_at, cycle, phase, suspects;
    double cycle_began, making; /* `spent` then, and the cost of this cycle's chunks */
    int64_t met, passed_before; /* cases in this cycle's chunks, and `passed` when it began */
    struct case_stream own[STREAM_KINDS];
    int64_t next_chunks[STREAM_KINDS];
    struct chunk_maker maker;
    struct ascent ascent;
    struct value_set tried;

    struct arena scratch;
    struct examiner light;
    struct results results;
    struct {
        int resume_at;
        int64_t next, first;
    } running;
    struct {
        int resume_at;
        struct case_stream *stream;
        bool has_chunk;
        struct chunk chunk;
    } fetching;
    struct {
        int resume_at;
        struct test_case slowest;
    } stepping;
    struct {
        int resume_at;
    } confirming;
};

/* A step, as base/coroutine.h describes. The examiner confirms a suspect. */
bool search_deeper(struct search *search, struct examiner *examiner);

void release_search(struct search *search);
