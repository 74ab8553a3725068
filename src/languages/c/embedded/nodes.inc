/* A part of driver.c: building lists and trees, and writing them. Nothing here recurses. A list is
 * taken as a tree whose nodes have one link. Nodes are never freed, as the solution may do that. */

static struct gauntlet_node_form node_forms[2];

void gauntlet_introduce(int cell, struct gauntlet_node_form form) {
    node_forms[cell - GAUNTLET_LIST_NODE] = form;
}

static int links_of(int cell) {
    return cell == GAUNTLET_TREE_NODE ? 2 : 1;
}

struct step {
    void **link;
    size_t depth;
};

/* The links that are still to be followed or filled. */
static struct {
    struct step *items;
    size_t count, room;
} steps;

static void add_step(void **link, size_t depth) {
    if (steps.count == steps.room) {
        steps.room = 2 * steps.room + 16;
        steps.items = (struct step *)resize(steps.items, steps.room * sizeof(struct step));
    }
    steps.items[steps.count].link = link;
    steps.items[steps.count++].depth = depth;
}

/* Adds a step for each of the node's links, and returns its value. */
static long long visit(int cell, void *node, size_t depth) {
    void **links[2];
    long long number = node_forms[cell - GAUNTLET_LIST_NODE].open(node, links);
    for (int i = 0; i < links_of(cell); i++)
        add_step(links[i], depth + 1);
    return number;
}

static void build_nodes(int cell, void **root, const value *given) {
    *root = NULL;
    steps.count = 0;
    add_step(root, 1);
    for (int i = 0; i < given->count; i++) {
        if (given->items[i].kind == GAUNTLET_NULL)
            continue;
        void *node = node_forms[cell - GAUNTLET_LIST_NODE].make((int)given->items[i].integer);
        *steps.items[i].link = node;
        visit(cell, node, 0);
    }
}

/* Brent's method, depth first: a node is compared with its ancestor at the last depth that was a
 * power of two. So a subtree that is merely shared is no cycle. */
static int has_cycle(int cell, void **root) {
    void *ancestors[64];
    steps.count = 0;
    add_step(root, 1);
    while (steps.count) {
        void *node = *steps.items[--steps.count].link;
        size_t depth = steps.items[steps.count].depth;
        void **ancestor = &ancestors[__builtin_clzll(depth)];
        if (!node)
            continue;
        if (!(depth & (depth - 1)))
            *ancestor = node;
        else if (*ancestor == node)
            return 1;
        visit(cell, node, depth);
    }
    return 0;
}

static void write_nodes(int cell, void **root) {
    if (has_cycle(cell, root)) {
        reply.oddity = cell == GAUNTLET_TREE_NODE ? "a tree with a cycle" : "a list with a cycle";
        return;
    }
    gauntlet_open(0);
    add_step(root, 1);
    for (size_t i = 0, written = 0; i < steps.count; i++) {
        if (!*steps.items[i].link)
            continue;
        for (; written < i; written++)
            add_text(",null");
        long long number = visit(cell, *steps.items[i].link, 0);
        gauntlet_write(GAUNTLET_LLONG, &number);
        written++;
    }
    gauntlet_close(0);
}
