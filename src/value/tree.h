/* Binary trees. As a value, a tree is written level by level, with a null for each missing child
 * of a node that is there, and no nulls at the end. Nothing here recurses, since a tree may be one
 * long path. */
#pragma once

#include "value/value.h"

static inline bool is_gap(struct value item) {
    return item.kind == VALUE_NULL;
}

/* How many items of a list or string are not null. */
int count_filled(struct value list);

struct value without_last_gaps(struct value tree);

/* The index of the first number that has no parent to hang from, or -1. */
int find_orphan(struct value tree);

enum { NO_NODE = -1 };

struct node {
    struct value *cell; /* its number, in the value that it was linked from */
    int children[2];    /* left and right, or NO_NODE */
    int depth;          /* 0 for the root */
    int size;           /* of its subtree */
    int place;          /* how many nodes come before it from left to right */
};

/* The nodes are level by level, so the root is first and a parent comes before its children. */
struct tree {
    struct node *nodes;
    int count;
};

/* The value must have no orphan. */
struct tree link_tree(struct arena *arena, struct value value);

/* The number of nodes on the longest way down. */
static inline int height_of(struct tree tree) {
    return tree.count ? tree.nodes[tree.count - 1].depth + 1 : 0;
}

/* The subtree of a node, or of NO_NODE, as a value. It follows the children alone, which the
 * caller may have changed. */
struct value subtree_value(struct arena *arena, struct tree tree, int root);
