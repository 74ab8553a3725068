/* The parts of a pass that keeps the cheapest and the dearest total for each room of a row. */
#pragma once

#include "puzzles/bears/box.h"

struct extreme_totals {
    int64_t least, most;
};

/* Worse than any total, even once a whole route is added to it. */
static const struct extreme_totals no_totals = {INT64_MAX / 2, INT64_MIN / 2};

/* For 64 rooms of a row, the first in the highest bit: whether the cheapest and the dearest way in
 * is from the left. */
struct doors {
    uint64_t cheapest, dearest;
};

static inline int64_t doors_in_row(const struct box *box) {
    return divide_up(box->cols, 64);
}

static inline bool enters_from_left(const struct doors *row, int64_t col, bool dearest) {
    return (dearest ? row[col / 64].dearest : row[col / 64].cheapest) >> (63 - col % 64) & 1;
}

/* The first room of a box counts as free. */
static inline void unpack_row(const struct box *box, int64_t row, int64_t *costs) {
    gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col, box->cols, costs);
    if (row == 0)
        costs[0] = 0;
}

/* Moves the totals of columns [first, end) down a row, and sets their doors, which start clear. */
void gauntlet_bears_extend(struct extreme_totals *totals, const int64_t *costs, int64_t first,
                           int64_t end, struct doors *doors);

/* Tests divisibility with a multiplication (Granlund and Montgomery), since a division for each
 * room would cost more than the rest of the solver. */
struct divisor {
    uint64_t value, low_bits, inverse, largest_quotient;
};

static inline struct divisor divisor_of(uint64_t value) {
    if (value == 0) /* which divides only itself */
        return (struct divisor){.low_bits = UINT64_MAX};
    uint64_t power_of_two = value & -value, odd = value / power_of_two, inverse = odd;
    for (int correct_bits = 3; correct_bits < 64; correct_bits *= 2)
        inverse *= 2 - odd * inverse;
    return (struct divisor){value, power_of_two - 1, inverse, UINT64_MAX / odd};
}

static inline bool divides(const struct divisor *divisor, int64_t number) {
    uint64_t size = (uint64_t)max64(number, -number);
    return !(size & divisor->low_bits) && size * divisor->inverse <= divisor->largest_quotient;
}

static inline int64_t gcd(int64_t a, int64_t b) {
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return max64(a, -a);
}

/* ---- The same passes in lanes, for grids whose rooms take one byte or two. ---- */

/* Not below any total that the lanes are used for. */
enum { LARGEST_LANE_TOTAL = 3 << 29 };

/* Each array has room for whole words of doors. The cheapest totals are negated, so that both
 * extremes are the greatest. */
struct lane_rows {
    int32_t *costs, *negated_least, *most;
};

/* Moves the totals down to the row, and fills in its doors. */
typedef void extend_kernel(const struct box *box, int64_t row, const struct lane_rows *rows,
                           struct doors *doors);
DECLARE_KERNEL(extend_kernel, gauntlet_bears_extend_lanes);

/* Whether the divisor, which is from 1 to 65,535, divides what each flip between the row and the
 * next can change. */
typedef bool divides_kernel(const struct box *box, int64_t row, const struct divisor *divisor);
DECLARE_KERNEL(divides_kernel, gauntlet_bears_divides_flips);
