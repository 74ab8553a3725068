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

#ifdef GAUNTLET_AVX2_PASS
typedef uint32_t part;
#else
typedef uint64_t part;
#endif
enum { PARTS = WIDEST_VECTOR / sizeof(part) };

/* Bit x / PARTS of part x % PARTS is set if he can have x left. Dealt out like this, the parts
 * never carry into each other: paying only rotates them and shifts each. */
struct leftovers {
    part parts[PARTS];
};

/* Of the two rooms that lead here, the second becomes this one. */
ALWAYS_INLINE void pay(struct leftovers from[2], uint8_t cost) {
#ifdef GAUNTLET_AVX2_PASS
    /* Each byte of lane i is cost + i, or 255 if that is less. */
    __m256i sums = _mm256_adds_epu8(_mm256_set1_epi8((char)cost),
                                    (__m256i)((vec32){0, 1, 2, 3, 4, 5, 6, 7} * 0x01010101));
    __m256i rotated = _mm256_permutevar8x32_epi32((__m256i)(load(from) | load(from + 1)), sums);
    store(from + 1, (vec8)_mm256_srlv_epi32(rotated, _mm256_srli_epi32(sums, 27)));
#else
    struct leftovers left;
    for (uint64_t i = 0, sum = cost < SMALL_FOOD ? cost : SMALL_FOOD; i < PARTS; i++, sum++)
        left.parts[i] = (from[0].parts[sum % PARTS] | from[1].parts[sum % PARTS]) >> sum / PARTS;
    from[1] = left;
#endif
}

/* The rooms of an anti-diagonal do not wait for each other, as those of a row would. */
int64_t KERNEL(gauntlet_bears_small)(const struct grid *grid, int64_t food) {
    _Alignas(WIDEST_VECTOR) struct leftovers columns[1 + SMALL_SIDE] = {0};
    const uint8_t *costs = (const uint8_t *)grid->words;
    const int64_t rows = grid->rows, cols = grid->cols, width = 8 * grid->stride;
    columns[1].parts[food % PARTS] = (part)1 << food / PARTS;
    for (int64_t moves = 1; moves <= rows + cols - 2; moves++) {
        struct leftovers *room = &columns[min64(moves, cols - 1)];
        const struct leftovers *last = &columns[max64(moves - rows + 1, 0)];
        int64_t at = max64(moves - cols + 1, 0) * (width - 1) + moves;
        for (; room > last; room--, at += width - 1)
            pay(room, costs[at]);
        pay(room, costs[at]);
    }
    int64_t least = SMALL_FOOD;
    for (int i = 0; i < PARTS; i++)
        least =
            min64(least, PARTS * __builtin_ctzll(columns[cols].parts[i] | UINT64_C(1) << 63) + i);
    return least < SMALL_FOOD ? least : -1;
}
