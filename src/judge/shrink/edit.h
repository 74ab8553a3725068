/* The ways of making a case smaller. An edit need not keep a case valid, or even make it smaller:
 * the shrinker checks both. */
#pragma once

#include "problem/problem.h"

/* One number or letter of a case. */
struct cell {
    struct value *value;
    const struct domain *domain;
    bool is_argument; /* it is a whole argument, and not an item of one */
};

/* A copy of a case that may be changed in place, and its cells in the order of writing. */
struct draft {
    const struct problem *problem;
    struct value arguments;
    struct cell *cells;
    int64_t cell_count;
};

struct draft new_draft(const struct problem *problem, struct arena *arena, struct value arguments);

struct edit {
    /* Makes the edit by `amount`, or by the most that it allows if that is less, and returns that
     * most. It is 1 for an edit that is all or nothing, and 0 if there is nothing to do. */
    uint64_t (*apply)(const struct edit *edit, struct draft *draft, uint64_t amount);
    int64_t first, second; /* which cells or items; each kind of edit says how it uses them */

    /* Only for edits of lists. */
    int64_t cut; /* how many items it removes */
    int argument, row;
    enum axis { ITEMS, COLUMNS, ONE_ROW, EQUAL_LENGTHS, ROW_AND_COLUMN } axis;
    enum follow_up { KEEP_REST, SHIFT_ARGUMENTS, SHIFT_ALL, TAKE_SUM, TAKE_SOME } follow_up;
    int64_t taken; /* for TAKE_SOME */
};

enum { MOST_EDITS = 2048 };

struct edits {
    struct edit *items; /* with room for MOST_EDITS */
    int64_t count;
};

/* Any beyond the most are dropped. They come within reach as the case gets smaller. */
static inline void add_edit(struct edits *edits, struct edit edit) {
    if (edits->count < MOST_EDITS)
        edits->items[edits->count++] = edit;
}

/* ---- Lists ---- */

/* Removes as much of the run as the list has, and returns the sum of what it removed. */
uint64_t remove_run(struct value *list, int64_t first, int64_t count);

/* Removes runs of items, rows or columns, long ones first. */
void list_cuts(const struct draft *draft, struct edits *edits);
/* Removes any one row and one column of a table, and a little from each whole number. */
void list_crossings(const struct draft *draft, struct edits *edits);
/* Swaps two items of a list. */
void list_reorderings(const struct draft *draft, struct edits *edits);

/* ---- Lists of edges ---- */

/* Merges the two ends of an edge, and closes the gap in the nodes' numbers. */
void list_contractions(const struct draft *draft, struct edits *edits);
/* Swaps the numbers of two nodes. */
void list_renumberings(const struct draft *draft, struct edits *edits);

/* ---- Numbers and letters ---- */

/* Gives long runs of cells their simplest values. */
void list_plain_runs(const struct draft *draft, struct edits *edits);
/* Lowers all the cells that hold one value. */
void list_equal_values(const struct draft *draft, struct edits *edits);
/* Lowers two cells that differ by little. */
void list_near_values(const struct draft *draft, struct edits *edits);
/* Lowers one cell, rounds it, or drops its sign. */
void list_single_values(const struct draft *draft, struct edits *edits);
/* Moves weight from one number to a later one, so that their sum stays. */
void list_transfers(const struct draft *draft, struct edits *edits);
/* Lowers any two cells by the same amount. */
void list_pairs(const struct draft *draft, struct edits *edits);
/* Divides all the numbers, or lowers all those from some value up. */
void list_rescalings(const struct draft *draft, struct edits *edits);
/* Tries each of the simplest values in each cell, for failures that bisection cannot follow. */
void list_small_values(const struct draft *draft, struct edits *edits);
