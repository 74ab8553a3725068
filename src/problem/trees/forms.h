/* Giving a row of numbers the form of a binary tree, and cutting a tree down. */
#pragma once

#include "base/random.h"
#include "problem/problem.h"

enum tree_form {
    FORM_RANDOM,
    FORM_DEEP, /* a random path with small subtrees on either side */
    FORM_BALANCED,
    FORM_COMPLETE, /* every level is filled from the left */
    FORM_FULL,     /* as few nodes as can be have one child */
    FORM_MIRRORED,
    FORM_LEFT_PATH,
    FORM_RIGHT_PATH,
    FORM_BENT_PATH, /* to the left for half its way, and then to the right */
    FORM_ZIGZAG,
    FORM_COMB, /* a path with a leaf at each node */
    FORMS,
    /* The seed chooses. Those below n! give every tree of n nodes, and what is left of the seed
     * goes on to the next tree. */
    FORM_NUMBERED = FORMS,
};

struct grower {
    struct arena *arena;
    enum tree_form form;
    struct random random;
};

/* The tree that has these numbers from left to right. It departs from its form as far as it must
 * for a height in the range, or else for the nearest that so many nodes can have. */
struct value grow_tree(struct grower *grower, struct value numbers, struct range heights);

/* The same for each tree in a value of that type. */
struct value grow_value(struct grower *grower, struct value flat, struct type type,
                        struct range heights);

/* There are this many ways to prune a tree at a node: only the subtree on one side is left in the
 * node's place, or neither. Each keeps the order of the rest from left to right. */
enum { PRUNINGS = 3 };

/* `step` counts the prunings of every node, level by level. Beyond them, nothing changes. */
struct value prune_tree(struct arena *arena, struct value value, int64_t step);
