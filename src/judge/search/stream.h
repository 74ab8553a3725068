/* An endless supply of different cases with their right answers, in an order that the seed decides.
 *
 * Half of the cases are drawn as a plan's are. The rest are edits of earlier ones, and those whose
 * answers have been rare are edited most: a bug that chance misses tends to lie where an answer is
 * hard to come by, as a long way through a maze is. This is Mouret and Clune's MAP-Elites, with a
 * niche for each kind of answer at each size. */
#pragma once

#include "judge/plan/plan.h"
#include "judge/search/literals.h"
#include "value/set.h"

/* Where a stream looks. Large numbers may cost a solution or the reference far more than small
 * ones, so they have their own stream, and its own share of the time. */
enum stream_kind {
    NARROW,    /* short cases with small numbers */
    WIDE,      /* any others, up to a middling size */
    GENERATED, /* whatever the problem's generator makes */
    PLANTED,   /* cases that hold a solution's literals; no other solution shares these */
    STREAM_KINDS
};

/* Cases that were settled together, and the processor time that making them took. */
struct chunk {
    struct cases cases;
    double cost;
};

enum { NICHES = 1024 };

/* All but the first three members start as zero. */
struct case_stream {
    enum stream_kind kind;
    uint64_t seed;
    const struct literals *literals;

    struct arena arena; /* for all that follows */
    struct {
        struct chunk *items;
        int64_t count;
    } chunks;
    bool is_dry; /* it can find nothing new */

    int64_t rounds, barren_chunks, chunk_size;
    struct cases pending; /* what is left of the latest round */
    struct value_set seen;
    struct extents too_much; /* for the reference */
    struct niche {
        int64_t visits;
        struct value latest;
    } * niches;
    struct {
        struct niche **items;
        int64_t count;
    } visited;
};

/* The making of one chunk. It belongs to whoever asks for that, and may be dropped at any pause. */
struct chunk_maker {
    int resume_at;
    struct arena scratch;
    struct batch batch; /* what the paused step is waiting for */
    struct oracle oracle;
    struct cases cases;
    struct case_list listed;
    double cost;
};

/* A step, as base/coroutine.h describes. It adds a chunk, which may be empty. A case on which the
 * problem's own code fails is left out. */
bool make_chunk(struct chunk_maker *maker, struct case_stream *stream, const struct plan *plan,
                double time_limit);
