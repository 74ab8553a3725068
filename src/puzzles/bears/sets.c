#include "puzzles/bears/sets.h"

#include "base/memory.h"

#include <string.h>

static bool size_bits(struct run *run, struct set *set) {
    set->length = (set->high - set->low) / 64 + 1;
    return RESERVE(run, set->bits, 1 + set->length + BIT_PADDING);
}

static bool single_bit(struct run *run, struct set *out) {
    if (!size_bits(run, out))
        return false;
    memset(out->bits, 0, (2 + BIT_PADDING) * sizeof *out->bits);
    out->bits[1] = 1;
    return true;
}

static bool merge_bits(struct run *run, struct set *out, const struct set *a, const struct set *b,
                       int64_t add) {
    if (!size_bits(run, out))
        return false;
    PICK_KERNEL(run, gauntlet_bears_merge)(out, a, b, add);
    return true;
}

static int64_t bit_at_most(const struct set *set, int64_t limit) {
    int64_t index = min64(limit, set->high) - set->low;
    if (index < 0)
        return NO_MEMBER;
    const uint64_t *words = set->bits + 1;
    int64_t word = index / 64;
    uint64_t bits = words[word] & UINT64_MAX >> (63 - index % 64);
    while (!bits && word > 0)
        bits = words[--word];
    return bits ? set->low + word * 64 + 63 - __builtin_clzll(bits) : NO_MEMBER;
}

const struct set_form gauntlet_bears_bit_sets = {1, single_bit, merge_bits, bit_at_most};

static int64_t count_at_most(const struct set *set, int64_t limit) {
    int64_t below = 0, above = has_window(set) ? set->length : 0;
    while (below < above) {
        int64_t middle = below + (above - below) / 2;
        if (set->list[middle] <= limit)
            below = middle + 1;
        else
            above = middle;
    }
    return below;
}

static bool single_entry(struct run *run, struct set *out) {
    if (!RESERVE(run, out->list, 1))
        return false;
    out->list[0] = out->low;
    out->length = 1;
    return true;
}

static bool merge_lists(struct run *run, struct set *out, const struct set *a, const struct set *b,
                        int64_t add) {
    int64_t i = count_at_most(a, out->low - add - 1), a_end = count_at_most(a, out->high - add);
    int64_t j = count_at_most(b, out->low - add - 1), b_end = count_at_most(b, out->high - add);
    if (!RESERVE(run, out->list, a_end - i + b_end - j))
        return false;
    int64_t *next = out->list;
    while (i < a_end && j < b_end) {
        int64_t x = a->list[i], y = b->list[j];
        *next++ = min64(x, y) + add;
        i += x <= y;
        j += y <= x;
    }
    while (i < a_end)
        *next++ = a->list[i++] + add;
    while (j < b_end)
        *next++ = b->list[j++] + add;
    out->length = next - out->list;
    return true;
}

static int64_t entry_at_most(const struct set *set, int64_t limit) {
    int64_t count = count_at_most(set, limit);
    return count ? set->list[count - 1] : NO_MEMBER;
}

const struct set_form gauntlet_bears_list_sets = {6, single_entry, merge_lists, entry_at_most};
