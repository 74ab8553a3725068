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

/* Where an explorer looks. Large numbers may cost a solution or the reference far more than small
 * ones, so they have their own explorer, and its own share of the time. */
enum territory {
    NARROW,    /* short cases with small numbers */
    WIDE,      /* any others, up to a middling size */
    GENERATED, /* whatever the problem's generator makes */
    PLANTED,   /* cases that hold a solution's literals; no other solution shares these */
    TERRITORIES
};

/* Cases that were settled together, and the processor time that making them took. */
struct haul {
    struct cases cases;
    double cost;
};

enum { NICHES = 1024 };

/* All but the first three members start as zero. */
struct explorer {
    enum territory territory;
    uint64_t seed;
    const struct literals *literals;

    struct arena arena; /* for all that follows */
    struct {
        struct haul *items;
        int64_t count;
    } hauls;
    bool is_dry; /* it can find nothing new */

    int64_t rounds, barren_hauls, haul_size;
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

/* The making of one haul. It belongs to whoever asks for that, and may be dropped at any pause. */
struct expedition {
    int resume_at;
    struct arena scratch;
    struct batch batch; /* what the paused step is waiting for */
    struct oracle oracle;
    struct cases cases;
    struct case_list listed;
    double cost;
};

/* A step, as base/coroutine.h describes. It adds a haul, which may be empty. A case on which the
 * problem's own code fails is left out. */
bool explore(struct expedition *expedition, struct explorer *explorer, const struct plan *plan,
             double time_limit);
