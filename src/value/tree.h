/* Binary trees. As a value, a tree is written level by level, with a null for each missing child
 * of a node that is there, and no nulls at the end. */
#pragma once

#include "value/value.h"

static inline bool is_gap(struct value item) {
    return item.kind == VALUE_NULL;
}

static inline struct value without_last_gaps(struct value tree) {
    while (tree.count && is_gap(tree.items[tree.count - 1]))
        tree.count--;
    return tree;
}

/* The index of the first number that has no parent to hang from, or -1. */
static inline int find_orphan(struct value tree) {
    int64_t places = 1;
    for (int i = 0; i < tree.count; i++) {
        if (!is_gap(tree.items[i]) && i >= places)
            return i;
        places += is_gap(tree.items[i]) ? 0 : 2;
    }
    return -1;
}
