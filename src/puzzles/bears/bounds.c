/* What one pass over a box tells about all of its totals. */
#include "puzzles/bears/bounds.h"

void gauntlet_bears_extend(struct extreme_totals *totals, const int64_t *costs, int64_t first,
                           int64_t end, struct doors *doors) {
    struct extreme_totals left = first ? totals[first - 1] : no_totals;
    for (int64_t col = first; col < end;) {
        struct doors *stored = &doors[col / 64], word = {0};
        int64_t word_end = (col | 63) + 1;
        for (int64_t stop = min64(word_end, end); col < stop; col++) {
            struct extreme_totals above = totals[col];
            word.cheapest = 2 * word.cheapest + (left.least < above.least);
            word.dearest = 2 * word.dearest + (left.most > above.most);
            left.least = min64(left.least, above.least) + costs[col];
            left.most = max64(left.most, above.most) + costs[col];
            totals[col] = left;
        }
        stored->cheapest |= word.cheapest << (word_end - col);
        stored->dearest |= word.dearest << (word_end - col);
    }
}

static void trace(const struct box *box, const struct doors *doors, bool dearest, int32_t *path) {
    int64_t row = box->rows - 1;
    for (int64_t moves = moves_across(box); moves >= 0; moves--) {
        path[moves] = (int32_t)row;
        row -= !enters_from_left(doors + row * doors_in_row(box), moves - row, dearest);
    }
}

static bool sweep_singly(struct run *run, const struct box *box, struct doors *doors,
                         struct extreme_totals *last) {
    SCOPED struct extreme_totals *totals = NEW(run, struct extreme_totals, box->cols);
    SCOPED int64_t *costs = NEW(run, int64_t, box->cols);
    if (!totals || !costs)
        return false;
    for (int64_t col = 1; col < box->cols; col++)
        totals[col] = no_totals;
    for (int64_t row = 0; row < box->rows; row++) {
        unpack_row(box, row, costs);
        gauntlet_bears_extend(totals, costs, 0, box->cols, doors + row * doors_in_row(box));
        enter_rooms(run, box, row, 0, box->cols);
        if (!keep_going(run, 2 * box->cols, row, box->rows))
            return false;
    }
    *last = totals[box->cols - 1];
    return true;
}

static bool sweep_in_lanes(struct run *run, const struct box *box, struct doors *doors,
                           struct extreme_totals *last) {
    int64_t length = 64 * doors_in_row(box);
    SCOPED int32_t *block = NEW(run, int32_t, 3 * length);
    if (!block)
        return false;
    struct lane_rows rows = {block, block + length, block + 2 * length};
    for (int64_t col = 1; col < box->cols; col++)
        rows.negated_least[col] = rows.most[col] = -LARGEST_LANE_TOTAL;
    extend_kernel *extend = PICK_KERNEL(run, gauntlet_bears_extend_lanes);
    for (int64_t row = 0; row < box->rows; row++) {
        extend(box, row, &rows, doors + row * doors_in_row(box));
        enter_rooms(run, box, row, 0, box->cols);
        if (!keep_going(run, 2 * box->cols, row, box->rows))
            return false;
    }
    *last = (struct extreme_totals){-rows.negated_least[box->cols - 1], rows.most[box->cols - 1]};
    return true;
}

static bool fits_lanes(const struct box *box) {
    int bits = box->grid->bits;
    return (bits == 8 || bits == 16) && moves_across(box) < LARGEST_LANE_TOTAL >> bits;
}

bool gauntlet_bears_extremes(struct run *run, const struct box *box, struct route *cheapest,
                             struct route *dearest) {
    SCOPED struct doors *doors = NEW(run, struct doors, box->rows * doors_in_row(box));
    struct extreme_totals totals;
    if (!doors || !(fits_lanes(box) ? sweep_in_lanes : sweep_singly)(run, box, doors, &totals))
        return false;
    cheapest->total = totals.least;
    dearest->total = totals.most;
    trace(box, doors, false, cheapest->path);
    trace(box, doors, true, dearest->path);
    return true;
}

bool gauntlet_bears_step(struct run *run, const struct box *box, int64_t *step) {
    int64_t corners = box->cols - 1;
    SCOPED int64_t *right = NEW(run, int64_t, corners);
    SCOPED int64_t *below = NEW(run, int64_t, corners);
    if (!run_ok(run))
        return false;
    struct divisor common = divisor_of(0);
    divides_kernel *divides_flips = PICK_KERNEL(run, gauntlet_bears_divides_flips);
    for (int64_t row = 0; row + 1 < box->rows && common.value != 1; row++) {
        if (!keep_going(run, corners, row, box->rows))
            return false;
        if (common.value && fits_lanes(box) && divides_flips(box, row, &common))
            continue;
        gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col + 1, corners, right);
        gauntlet_grid_unpack(box->grid, box->first.row + row + 1, box->first.col, corners, below);
        for (int64_t i = 0; i < corners; i++)
            if (!divides(&common, right[i] - below[i]))
                common = divisor_of((uint64_t)gcd((int64_t)common.value, right[i] - below[i]));
    }
    *step = (int64_t)common.value;
    return true;
}
