#include "value/tree.h"

int count_filled(struct value list) {
    int count = 0;
    for (int i = 0; i < list.count; i++)
        count += !is_gap(list.items[i]);
    return count;
}

struct value without_last_gaps(struct value tree) {
    while (tree.count && is_gap(tree.items[tree.count - 1]))
        tree.count--;
    return tree;
}

int find_orphan(struct value tree) {
    int64_t places = 1;
    for (int i = 0; i < tree.count; i++) {
        if (!is_gap(tree.items[i]) && i >= places)
            return i;
        places += is_gap(tree.items[i]) ? 0 : 2;
    }
    return -1;
}

static int size_of_child(struct tree tree, const struct node *node, int side) {
    return node->children[side] == NO_NODE ? 0 : tree.nodes[node->children[side]].size;
}

struct tree link_tree(struct arena *arena, struct value value) {
    struct tree tree = {ARENA_NEW(arena, struct node, value.count)};
    for (int i = 0; i < value.count; i++) {
        if (is_gap(value.items[i]))
            continue;
        struct node *parent = &tree.nodes[(i - 1) / 2];
        if (i)
            parent->children[(i - 1) % 2] = tree.count;
        tree.nodes[tree.count++] =
            (struct node){&value.items[i], {NO_NODE, NO_NODE}, i ? parent->depth + 1 : 0};
    }
    for (int i = tree.count - 1; i >= 0; i--) {
        struct node *node = &tree.nodes[i];
        node->size = 1 + size_of_child(tree, node, 0) + size_of_child(tree, node, 1);
    }
    /* A parent leaves in each child the place at which that child's subtree starts. */
    for (int i = 0; i < tree.count; i++) {
        struct node *node = &tree.nodes[i];
        int first = node->place;
        node->place += size_of_child(tree, node, 0);
        for (int side = 0; side < 2; side++)
            if (node->children[side] != NO_NODE)
                tree.nodes[node->children[side]].place = side ? node->place + 1 : first;
    }
    return tree;
}

struct value subtree_value(struct arena *arena, struct tree tree, int root) {
    SCOPED_ARENA scratch = {0};
    int *queue = ARENA_NEW(&scratch, int, 2 * (int64_t)tree.count + 1), count = 0;
    queue[count++] = root;
    for (int i = 0; i < count; i++)
        for (int side = 0; queue[i] != NO_NODE && side < 2; side++)
            queue[count++] = tree.nodes[queue[i]].children[side];
    struct value value = new_sequence(arena, VALUE_LIST, count);
    for (int i = 0; i < count; i++)
        value.items[i] =
            queue[i] == NO_NODE ? (struct value){VALUE_NULL} : *tree.nodes[queue[i]].cell;
    return without_last_gaps(value);
}
