/* Sets of whole numbers within a window, in two forms: bits when dense, a sorted list when not. */
#pragma once

#include "base/kernel.h"

#define NO_MEMBER INT64_MIN

struct set {
    int64_t low, high; /* the window; there are no members if low > high */
    int64_t length;    /* of a list, or in words of bits */
    int64_t *list;     /* ascending */
    uint64_t *bits;    /* from bits[1] on, for low, low + 1, ...; with zeros before and after */
};

/* Zero words after the bits, so that whole vectors can be read across their end. */
enum { BIT_PADDING = WIDEST_VECTOR / sizeof(uint64_t) + 1 };

static inline bool has_window(const struct set *set) {
    return set->low <= set->high;
}

struct set_form {
    int64_t work_for_each; /* unit of a set's length, in a merge */
    /* Makes `out` hold the one member of its window. */
    bool (*single)(struct run *run, struct set *out);
    /* Makes `out` hold each x + add within its window, for x in `a` or `b`. */
    bool (*merge)(struct run *run, struct set *out, const struct set *a, const struct set *b,
                  int64_t add);
    /* The greatest member up to `limit`, or NO_MEMBER. */
    int64_t (*at_most)(const struct set *set, int64_t limit);
};

extern const struct set_form gauntlet_bears_bit_sets, gauntlet_bears_list_sets;

/* The merge of bit sets, into an `out` that has its length and its memory. */
typedef void merge_kernel(struct set *out, const struct set *a, const struct set *b, int64_t add);
DECLARE_KERNEL(merge_kernel, gauntlet_bears_merge);
