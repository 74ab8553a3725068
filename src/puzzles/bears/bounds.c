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

bool gauntlet_bears_extremes(struct run *run, const struct box *box, struct route *cheapest,
                             struct route *dearest) {
    int64_t words = doors_in_row(box);
    SCOPED struct extreme_totals *totals = NEW(run, struct extreme_totals, box->cols);
    SCOPED int64_t *costs = NEW(run, int64_t, box->cols);
    SCOPED struct doors *doors = NEW(run, struct doors, box->rows * words);
    if (!run_ok(run))
        return false;
    for (int64_t col = 1; col < box->cols; col++)
        totals[col] = no_totals;
    for (int64_t row = 0; row < box->rows; row++) {
        gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col, box->cols, costs);
        if (row == 0)
            costs[0] = 0;
        gauntlet_bears_extend(totals, costs, 0, box->cols, doors + row * words);
        enter_rooms(run, box, row, 0, box->cols);
        if (!keep_going(run, 2 * box->cols, row, box->rows))
            return false;
    }
    cheapest->total = totals[box->cols - 1].least;
    dearest->total = totals[box->cols - 1].most;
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
    for (int64_t row = 0; row + 1 < box->rows && common.value != 1; row++) {
        gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col + 1, corners, right);
        gauntlet_grid_unpack(box->grid, box->first.row + row + 1, box->first.col, corners, below);
        for (int64_t i = 0; i < corners; i++)
            if (!divides(&common, right[i] - below[i]))
                common = divisor_of((uint64_t)gcd((int64_t)common.value, right[i] - below[i]));
        if (!keep_going(run, corners, row, box->rows))
            return false;
    }
    *step = (int64_t)common.value;
    return true;
}
