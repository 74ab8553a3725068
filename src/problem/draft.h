/* A copy of a case that may be changed in place, taken apart by its types and its limits. */
#pragma once

#include "problem/problem.h"

/* One number or letter. */
struct cell {
    struct value *value;
    const struct limits *limits; /* of its argument */
    bool is_argument;            /* it is a whole argument, and not an item of one */
    int position_on;             /* the axis, if it is a position */
};

/* One array, row or string. */
struct draft_list {
    struct value *value;
    int axis;
    bool is_ragged; /* it is an inner one, and need not be as long as its neighbours */
};

/* Cells are in the order of writing, and a list comes after those inside it. Once items have been
 * removed or moved, only `arguments` still describes the case. */
struct draft {
    const struct problem *problem;
    struct arena *arena;
    struct value arguments;
    struct cell *cells;
    int64_t cell_count;
    struct {
        struct draft_list *items;
        int64_t count;
    } lists;
};

struct draft new_draft(const struct problem *problem, struct arena *arena, struct value arguments);

/* Removes as much of the run as the list has, and returns the sum of what it removed. */
uint64_t remove_run(struct value *list, int64_t first, int64_t count);

/* The same for every list on the axis but `spared`. The numbers that are its length follow. */
uint64_t cut_axis(struct draft *draft, int axis, int64_t first, int64_t count,
                  const struct value *spared);

/* Comes before such a cut, so that the positions beyond it go on meaning what they did. Those
 * within it move to the item before, if there is one. */
void shift_positions(struct draft *draft, int axis, int64_t first, int64_t count);
