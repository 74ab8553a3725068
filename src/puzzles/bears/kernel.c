#include "base/vector.h"
#include "puzzles/bears/bounds.h"
#include "puzzles/bears/sets.h"

enum { WORDS = VECTOR_BYTES / sizeof(uint64_t) };

/* Sets each bit of `out` whose number, less `add`, is in `from`. May write into the padding. */
ALWAYS_INLINE void add_members(struct set *out, const struct set *from, int64_t add) {
    if (!has_window(from))
        return;
    int64_t offset = out->low - add - from->low;
    int64_t skip = offset >> 6; /* rounds down, where dividing would round towards 0 */
    uint64_t shift = (uint64_t)offset & 63;
    int64_t end = min64(out->length, from->length - skip);
    uint64_t *to = out->bits + 1;
    const uint64_t *words = from->bits + 1;
    for (int64_t i = max64(0, -1 - skip); i < end; i += WORDS) {
        vec64 low = (vec64)load(words + (i + skip)), high = (vec64)load(words + (i + skip + 1));
        store(to + i, load(to + i) | (vec8)(low >> shift | high << 1 << (63 - shift)));
    }
}

void KERNEL(gauntlet_bears_merge)(struct set *out, const struct set *a, const struct set *b,
                                  int64_t add) {
    memset(out->bits, 0, (size_t)(1 + out->length + BIT_PADDING) * sizeof *out->bits);
    add_members(out, a, add);
    add_members(out, b, add);
    out->bits[out->length] &= UINT64_MAX >> (63 - (out->high - out->low) % 64);
    memset(out->bits + 1 + out->length, 0, BIT_PADDING * sizeof *out->bits);
}

ALWAYS_INLINE int32_t narrow_cost(const uint64_t *row, int64_t col, int bits) {
    return bits == 8 ? ((const uint8_t *)row)[col] : ((const cell16 *)row)[col];
}

ALWAYS_INLINE void unpack_narrow(const struct box *box, int64_t row, int32_t *restrict costs,
                                 int bits) {
    const uint64_t *words = grid_row(box->grid, box->first.row + row);
    for (int64_t col = 0; col < box->cols; col++)
        costs[col] = narrow_cost(words, box->first.col + col, bits);
}

/* One of the two extremes, on its way along a row. */
struct scan {
    vec32 left; /* the total of the room before, in every lane */
    uint64_t doors;
};

/* A room's best way comes down into some room of the row and then goes right. Taking off what the
 * row has cost so far puts all those ways on one scale, where the best is a running maximum. */
ALWAYS_INLINE void scan_lanes(struct scan *scan, int32_t *totals, vec32 before, vec32 through) {
    vec32 above = (vec32)load(totals) - before, best = max_32(running_max(above), scan->left);
    scan->doors = scan->doors << LANES_32 | lane_bits(best > above);
    scan->left = last_everywhere(best + through);
    store(totals, (vec8)(best + through));
}

void KERNEL(gauntlet_bears_extend_lanes)(const struct box *box, int64_t row,
                                         const struct lane_rows *rows, struct doors *doors) {
    int32_t *costs = rows->costs, *negated_least = rows->negated_least, *most = rows->most;
    if (box->grid->bits == 8)
        unpack_narrow(box, row, costs, 8);
    else
        unpack_narrow(box, row, costs, 16);
    if (row == 0)
        costs[0] = 0;
    struct scan cheapest = {.left = (vec32){0} - LARGEST_LANE_TOTAL}, dearest = cheapest;
    for (int64_t col = 0, cols = box->cols; col < cols;) {
        int64_t word_end = col + 64;
        for (int64_t stop = min64(word_end, cols); col < stop; col += LANES_32) {
            vec32 cost = (vec32)load(costs + col), through = running_sum(cost);
            scan_lanes(&cheapest, negated_least + col, cost - through, -through);
            scan_lanes(&dearest, most + col, through - cost, through);
        }
        *doors++ =
            (struct doors){cheapest.doors << (word_end - col), dearest.doors << (word_end - col)};
    }
}

/* The test of `divides` in 16 bits, as a loop that the compiler vectorises. */
ALWAYS_INLINE bool divides_flips(const struct box *box, int64_t row, const struct divisor *divisor,
                                 int bits) {
    const uint64_t *upper = grid_row(box->grid, box->first.row + row);
    const uint64_t *lower = grid_row(box->grid, box->first.row + row + 1);
    uint16_t inverse = (uint16_t)divisor->inverse, all_bits = 0, largest = 0;
    for (int64_t col = box->first.col; col < box->first.col + box->cols - 1; col++) {
        uint16_t right = (uint16_t)narrow_cost(upper, col + 1, bits);
        uint16_t below = (uint16_t)narrow_cost(lower, col, bits);
        uint16_t change = (uint16_t)(right > below ? right - below : below - right);
        uint16_t quotient = (uint16_t)((uint32_t)change * inverse);
        all_bits |= change;
        largest = quotient > largest ? quotient : largest;
    }
    return !(all_bits & divisor->low_bits) && largest <= divisor->largest_quotient >> 48;
}

bool KERNEL(gauntlet_bears_divides_flips)(const struct box *box, int64_t row,
                                          const struct divisor *divisor) {
    return box->grid->bits == 8 ? divides_flips(box, row, divisor, 8)
                                : divides_flips(box, row, divisor, 16);
}

enum { VECTORS = SMALL_FOOD / 64 / WORDS };

/* Bit x is set if he can have x left. */
struct leftovers {
    vec64 parts[VECTORS];
};

/* `cost` is below 64. */
ALWAYS_INLINE void pay(struct leftovers *set, int64_t cost) {
    for (int i = 0; i < VECTORS; i++) {
        vec64 higher = words_down(set->parts[i], i + 1 < VECTORS ? set->parts[i + 1] : (vec64){0});
        set->parts[i] = set->parts[i] >> cost | higher << 1 << (63 - cost);
    }
}

int64_t KERNEL(gauntlet_bears_small)(const struct grid *grid, int64_t food) {
    uint64_t words[SMALL_FOOD / 64] = {0};
    struct leftovers above[SMALL_SIDE] = {0};
    words[food / 64] = UINT64_C(1) << food % 64;
    memcpy(&above[0], words, sizeof words);
    for (int64_t row = 0; row < grid->rows; row++) {
        int64_t costs[SMALL_SIDE];
        gauntlet_grid_unpack(grid, row, 0, grid->cols, costs);
        struct leftovers here = {0};
        for (int64_t col = 0; col < grid->cols; col++) {
            for (int i = 0; i < VECTORS; i++)
                here.parts[i] |= above[col].parts[i];
            int64_t cost = min64(costs[col], SMALL_FOOD);
            for (; cost > 63; cost -= 63)
                pay(&here, 63);
            pay(&here, cost);
            above[col] = here;
        }
    }
    memcpy(words, &above[grid->cols - 1], sizeof words);
    for (int i = 0; i < SMALL_FOOD / 64; i++)
        if (words[i])
            return 64 * i + __builtin_ctzll(words[i]);
    return -1;
}
