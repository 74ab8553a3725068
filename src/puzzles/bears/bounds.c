/* What one pass over a box tells about all of its totals. */
#include "puzzles/bears/box.h"

struct extreme_totals {
    int64_t least, most;
};

/* For 64 rooms of a row: whether the cheapest and the dearest way in is from the left. */
struct doors {
    uint64_t cheapest, dearest;
};

/* Worse than any total, and far enough from overflow to add a room to. */
static const struct extreme_totals wall = {INT64_MAX / 2, INT64_MIN / 2};

static void extend_row(struct extreme_totals *totals, const int64_t *costs, int64_t cols,
                       struct doors *doors) {
    struct extreme_totals left = wall;
    for (int64_t first = 0; first < cols; first += 64) {
        struct doors word = {0};
        int64_t end = min64(first + 64, cols);
        for (int64_t col = first; col < end; col++) {
            struct extreme_totals above = totals[col];
            word.cheapest = 2 * word.cheapest + (left.least < above.least);
            word.dearest = 2 * word.dearest + (left.most > above.most);
            left.least = min64(left.least, above.least) + costs[col];
            left.most = max64(left.most, above.most) + costs[col];
            totals[col] = left;
        }
        int64_t unused = first + 64 - end;
        doors[first / 64] = (struct doors){word.cheapest << unused, word.dearest << unused};
    }
}

static void trace(const struct box *box, const struct doors *doors, bool dearest, int32_t *path) {
    int64_t row = box->rows - 1, words = divide_up(box->cols, 64);
    for (int64_t moves = moves_across(box); moves >= 0; moves--) {
        int64_t col = moves - row;
        const struct doors *word = &doors[row * words + col / 64];
        path[moves] = (int32_t)row;
        row -= !((dearest ? word->dearest : word->cheapest) >> (63 - (col & 63)) & 1);
    }
}

bool gauntlet_bears_extremes(struct run *run, const struct box *box, struct route *cheapest,
                             struct route *dearest) {
    int64_t words = divide_up(box->cols, 64);
    SCOPED struct extreme_totals *totals = NEW(run, struct extreme_totals, box->cols);
    SCOPED int64_t *costs = NEW(run, int64_t, box->cols);
    SCOPED struct doors *doors = NEW(run, struct doors, box->rows * words);
    if (!run_ok(run))
        return false;
    for (int64_t col = 1; col < box->cols; col++)
        totals[col] = wall;
    for (int64_t row = 0; row < box->rows; row++) {
        gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col, box->cols, costs);
        if (row == 0)
            costs[0] = 0;
        extend_row(totals, costs, box->cols, doors + row * words);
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

/* Tests divisibility with a multiplication (Granlund and Montgomery), since a division for each
 * room would cost more than the rest of the solver. */
struct divisor {
    uint64_t value, low_bits, inverse, largest_quotient;
};

static struct divisor divisor_of(uint64_t value) {
    uint64_t power_of_two = value & -value, odd = value / power_of_two, inverse = odd;
    for (int correct_bits = 3; correct_bits < 64; correct_bits *= 2)
        inverse *= 2 - odd * inverse;
    return (struct divisor){value, power_of_two - 1, inverse, UINT64_MAX / odd};
}

static bool divides(const struct divisor *divisor, uint64_t number) {
    return !(number & divisor->low_bits) && number * divisor->inverse <= divisor->largest_quotient;
}

static uint64_t gcd(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

bool gauntlet_bears_step(struct run *run, const struct box *box, int64_t *step) {
    int64_t corners = box->cols - 1;
    SCOPED int64_t *right = NEW(run, int64_t, corners);
    SCOPED int64_t *below = NEW(run, int64_t, corners);
    if (!run_ok(run))
        return false;
    struct divisor common = {.low_bits = UINT64_MAX}; /* 0, which divides only itself */
    for (int64_t row = 0; row + 1 < box->rows && common.value != 1; row++) {
        gauntlet_grid_unpack(box->grid, box->first.row + row, box->first.col + 1, corners, right);
        gauntlet_grid_unpack(box->grid, box->first.row + row + 1, box->first.col, corners, below);
        for (int64_t i = 0; i < corners; i++) {
            uint64_t change = (uint64_t)max64(right[i] - below[i], below[i] - right[i]);
            if (!divides(&common, change))
                common = divisor_of(gcd(common.value, change));
        }
        if (!keep_going(run, corners, row, box->rows))
            return false;
    }
    *step = (int64_t)common.value;
    return true;
}
