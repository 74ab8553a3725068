/* The single edits that mutate.c chooses among.
 *
 * A mutation keeps every value of its type, and may break any rule. It returns false if the case
 * has nothing for it to do. The draft has at least one cell. */
#pragma once

#include "base/random.h"
#include "judge/search/literals.h"
#include "problem/draft.h"

struct mutator {
    struct draft draft;
    struct random *random;
    const struct literals *literals; /* only for those that plant one */
};
typedef bool mutation(struct mutator *mutator);

/* A number below the count. The same random bits give the same fraction of any count. */
static inline int64_t pick(struct mutator *mutator, int64_t count) {
    return (int64_t)((random_bits(mutator->random) >> 32) * (uint64_t)count >> 32);
}

/* These change numbers and letters: one or two, a run of them, or one to a literal. */
mutation nudge_cell, redraw_cell, echo_cell, widen_cell, move_amount, aim_at_sum, stretch_number;
mutation refill_run, tile_run, ramp_run;
mutation plant_number, plant_word;

/* These move, remove and add items. */
mutation swap_items, order_items, remove_item, repeat_item, splice_pieces;
