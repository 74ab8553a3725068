#include "base/vector.h"
#include "puzzles/bears/box.h"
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
