#include "base/vector.h"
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
