/* The passes of the shrinker.
 *
 * A pass lists edits for a draft, the most promising first. An edit is later applied to a fresh
 * draft of the best case so far, and must guarantee three things:
 *
 * - It keeps every value of its type. It need not leave the case valid, or even smaller: the
 *   shrinker mends the draft, and then checks both.
 * - It depends on nothing but itself, the draft and the amount, so that shrinking repeats.
 * - If it removes items, it says in `cut` how many at least, and the pass is listed anew once it
 * succeeds. Any other edit keeps the number of cells and of lists, so the later edits still fit the
 * case.
 *
 * A pass that is `thorough` also lists the edits that are many and seldom help. */
#pragma once

#include "problem/draft.h"

struct edit {
    /* Makes the edit by `amount`, or by the most that it allows if that is less, and returns that
     * most. It is 1 for an edit that is all or nothing, and 0 if there is nothing to do. */
    uint64_t (*apply)(const struct edit *edit, struct draft *draft, uint64_t amount);
    int64_t first, second, third; /* each kind of edit says how it uses them */

    int64_t cut;
    int axis;     /* NO_AXIS for an edit of one list alone */
    int64_t list; /* which one that is */
    enum follow_up { KEEP_REST, SHIFT_POSITIONS, TAKE_COUNT, TAKE_SUM } follow_up;
};

enum { MOST_EDITS = 4096 };

/* A case with more cells than this is large: its calls are dear, and nobody will read it all. */
enum { MANY_CELLS = 1000 };

/* A longer list has too many short runs to try them all. */
enum { LONG_LIST = 64 };

struct edits {
    struct edit *items; /* with room for MOST_EDITS */
    int64_t count;
    bool is_thorough;
};

/* Any beyond the most are dropped. They come within reach as the case gets smaller. */
static inline void add_edit(struct edits *edits, struct edit edit) {
    if (edits->count < MOST_EDITS)
        edits->items[edits->count++] = edit;
}

/* What the passes need to know of an axis. */
struct axis {
    int64_t length; /* of its longest list */
    bool has_positions;
};

/* Fills in AXES of them, which start as zeros. */
void measure_axes(const struct draft *draft, struct axis *axes);

/* Leaves one item on an axis of a large case, which often needs only one of its axes. */
void collapse_axes(struct draft *draft, struct edits *edits);
/* Cuts as much as it can from the ends of one axis, or of all together. */
void trim_ends(struct draft *draft, struct edits *edits);
/* Removes runs of items, long ones first, joins rows, and takes the structure's own steps. */
void remove_items(struct draft *draft, struct edits *edits);
/* Swaps two items of a list, or two positions on an axis. */
void reorder_items(struct draft *draft, struct edits *edits);
/* Gives long runs of cells their simplest values. */
void flatten_runs(struct draft *draft, struct edits *edits);
/* Lowers all the cells whose values are equal, or near, by one amount. */
void lower_together(struct draft *draft, struct edits *edits);
/* Lowers one cell, rounds it, or drops its sign. */
void lower_singly(struct draft *draft, struct edits *edits);
/* Lowers one cell while another rises or falls by as much. */
void lower_in_pairs(struct draft *draft, struct edits *edits);
