#include "problem/trees/forms.h"

#include "value/tree.h"

/* A subtree that is still to be grown. */
struct bud {
    int first, count; /* of its numbers */
    int depth;
    int least_height;
};

/* The most nodes that a tree of that height can have. */
static int64_t capacity_of(int64_t height) {
    return (INT64_C(1) << clamp64(height, 0, 32)) - 1;
}

static int least_height_of(int count) {
    return count ? 32 - __builtin_clz((unsigned)count) : 0;
}

/* A subtree and its mirror image draw the same number, and take it from opposite sides. */
static int64_t mirrored_left_size(uint64_t seed, struct bud bud, int total) {
    int after = total - bud.first - bud.count;
    struct random random = random_stream(seed + (uint64_t)bud.count, "", min64(bud.first, after));
    int64_t outer = bud.depth ? random_between(&random, 0, bud.count - 1) : bud.count / 2;
    return bud.first <= after ? outer : bud.count - 1 - outer;
}

/* How many of a subtree's nodes the form wants on the left of its root. */
static int64_t wish_for_left_size(struct grower *grower, struct bud bud, int total, uint64_t seed) {
    struct random *random = &grower->random;
    int64_t others = bud.count - 1, half = capacity_of(least_height_of(bud.count) - 1), size;
    switch (grower->form) {
    case FORM_RANDOM:
        return random_between(random, 0, others);
    case FORM_DEEP:
        size = random_between(random, 0, 2);
        return random_chance(random, 50) ? size : others - size;
    case FORM_BALANCED:
        return (others + random_chance(random, 50)) / 2;
    case FORM_COMPLETE:
        return min64(half, others - half / 2);
    case FORM_FULL:
        return random_between(random, 0, max64(others - 1, 0)) | 1;
    case FORM_MIRRORED:
        return mirrored_left_size(seed, bud, total);
    case FORM_LEFT_PATH:
        return others;
    case FORM_RIGHT_PATH:
        return 0;
    case FORM_BENT_PATH:
        return bud.depth < total / 2 ? others : 0;
    case FORM_ZIGZAG:
        return (seed + (uint64_t)bud.depth) % 2 ? others : 0;
    case FORM_COMB:
        return seed % 2 ? others - 1 : 1;
    default:
        size = (int64_t)(random->state % (uint64_t)bud.count);
        random->state /= (uint64_t)bud.count;
        return size;
    }
}

struct value grow_tree(struct grower *grower, struct value numbers, struct range heights) {
    SCOPED_ARENA scratch = {0};
    struct random unused = grower->random;
    uint64_t seed = random_bits(&unused);
    int64_t most = clamp64(heights.most, least_height_of(numbers.count), numbers.count);
    struct value tree = new_sequence(grower->arena, VALUE_LIST, 2 * (int64_t)numbers.count + 1);
    struct bud *buds = ARENA_NEW(&scratch, struct bud, tree.count), *end = buds;
    *end++ = (struct bud){0, numbers.count, 0, (int)clamp64(heights.least, 0, most)};
    for (int i = 0; i < tree.count; i++) {
        struct bud bud = buds[i];
        tree.items[i].kind = VALUE_NULL;
        if (!bud.count)
            continue;
        int others = bud.count - 1, needed = bud.least_height - 1;
        int64_t room = min64(capacity_of(most - bud.depth - 1), others);
        int left =
            (int)clamp64(wish_for_left_size(grower, bud, numbers.count, seed), others - room, room);
        /* The larger side is the one that reaches the least height. */
        bool leans_left = 2 * left >= others;
        left = (int)(leans_left ? max64(left, needed) : min64(left, others - needed));
        tree.items[i] = numbers.items[bud.first + left];
        *end++ = (struct bud){bud.first, left, bud.depth + 1, leans_left ? needed : 0};
        *end++ = (struct bud){bud.first + left + 1, others - left, bud.depth + 1,
                              leans_left ? 0 : needed};
    }
    return without_last_gaps(tree);
}

struct value prune_tree(struct arena *arena, struct value value, int64_t step) {
    SCOPED_ARENA scratch = {0};
    struct tree tree = link_tree(&scratch, value);
    int64_t node = step / PRUNINGS, side = step % PRUNINGS - 1;
    if (node >= tree.count)
        return value;
    int heir = side < 0 ? NO_NODE : tree.nodes[node].children[side];
    for (int64_t i = 0; i < 2 * node; i++)
        if (tree.nodes[i / 2].children[i % 2] == node)
            tree.nodes[i / 2].children[i % 2] = heir;
    return subtree_value(arena, tree, node ? 0 : heir);
}

struct value grow_value(struct grower *grower, struct value flat, struct type type,
                        struct range heights) {
    if (element_of(type) != TYPE_TREE_NODE)
        return flat;
    if (!is_array(type))
        return grow_tree(grower, flat, heights);
    struct value grown = new_sequence(grower->arena, VALUE_LIST, flat.count);
    for (int i = 0; i < flat.count; i++)
        grown.items[i] = grow_value(grower, flat.items[i], item_type(type), heights);
    return grown;
}
