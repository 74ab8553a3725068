/* Edits for a table that may be a list of edges: each row is two nodes, and perhaps a weight.
 * Cutting rows alone seldom shrinks a tree, since the nodes that are left must be renumbered. */
#include "judge/shrink/edit.h"

enum { ENDS = 2 };

/* The largest node, or -1 if the table does not look like edges. */
static int64_t last_node(struct value table) {
    int64_t last = -1;
    for (int row = 0; row < table.count; row++) {
        struct value edge = table.items[row];
        if (edge.count != ENDS && edge.count != ENDS + 1)
            return -1;
        for (int end = 0; end < ENDS; end++) {
            struct value node = edge.items[end];
            if (node.kind != VALUE_INTEGER || node.integer < 0 ||
                node.integer > (int64_t)ENDS * table.count)
                return -1;
            last = max64(last, node.integer);
        }
    }
    return last;
}

/* Removes the edge in row `first`, and makes one node of its two ends. */
static uint64_t contract(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct value *table = &draft->arguments.items[edit->argument];
    const struct value *ends = table->items[edit->first].items;
    int64_t kept = min64(ends[0].integer, ends[1].integer),
            gone = max64(ends[0].integer, ends[1].integer), nodes = table->count + 1;
    remove_run(table, edit->first, 1);
    for (int row = 0; row < table->count; row++)
        for (int end = 0; end < ENDS; end++) {
            int64_t *node = &table->items[row].items[end].integer;
            *node = *node == gone ? kept : *node - (*node > gone);
        }

    /* Another argument may count the nodes, name one, or have an item for each node of a tree. */
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value *other = &draft->arguments.items[i];
        if (other->kind == VALUE_INTEGER)
            other->integer -= other->integer >= gone;
        else if (other->count == nodes)
            remove_run(other, gone, 1);
    }
    draft->problem->methods->mend(draft->problem, draft->arguments);
    return 1;
}

void list_contractions(const struct draft *draft, struct edits *edits) {
    for (int i = 0; i < draft->arguments.count; i++) {
        struct value table = draft->arguments.items[i];
        for (int row = last_node(table) < 0 ? 0 : table.count; row-- > 0;)
            add_edit(edits, (struct edit){contract, row, .cut = 1, .argument = i});
    }
}

/* Gives the nodes `first` and `second` each other's numbers. */
static uint64_t swap_nodes(const struct edit *edit, struct draft *draft, uint64_t amount) {
    (void)amount;
    struct value table = draft->arguments.items[edit->argument];
    for (int row = 0; row < table.count; row++)
        for (int end = 0; end < ENDS; end++) {
            int64_t *node = &table.items[row].items[end].integer;
            if (*node == edit->first || *node == edit->second)
                *node = edit->first + edit->second - *node;
        }
    return 1;
}

void list_renumberings(const struct draft *draft, struct edits *edits) {
    enum { LAST_RENUMBERED = 16 };
    for (int i = 0; i < draft->arguments.count; i++) {
        int64_t last = last_node(draft->arguments.items[i]);
        for (int64_t first = 0; last <= LAST_RENUMBERED && first < last; first++)
            for (int64_t second = first + 1; second <= last; second++)
                add_edit(edits, (struct edit){swap_nodes, first, second, .argument = i});
    }
}
