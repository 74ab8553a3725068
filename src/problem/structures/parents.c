/* `parent is a rooted tree`: each item is the position of its parent, and the first is -1. */
#include "problem/structures/networks.h"
#include "problem/structures/structure.h"

static bool read_parents(struct reader *reader, struct structure *tree, struct term *list) {
    tree->is_tree = take_words(reader, "rooted~tree|tree");
    if (list->place.depth || !has_whole_numbers(reader, list, 1))
        return set_fault(reader->fault, list->at,
                         "only an array of parents is a rooted tree; for a table of edges, write "
                         "`is a tree on 0..n - 1`");
    struct term *none = constant_term(reader, tree->at, -1), *length = length_term(reader, list),
                *item = item_of(reader, list), *first = item_of(reader, list);
    first->place.index[0].variable = NO_VARIABLE;
    return add_rule(reader, constant_term(reader, tree->at, 1), AT_MOST, length) &&
           add_rule(reader, none, AT_MOST, item) && add_rule(reader, item, LESS, length) &&
           add_rule(reader, first, EQUAL, none);
}

/* Returns false, and joins nothing, if the parent does not exist or is a descendant. */
static bool join_parent(int32_t *groups, struct value parents, int vertex) {
    int64_t parent = parents.items[vertex].integer;
    return parent >= 0 && parent < parents.count && join_groups(groups, vertex, parent);
}

static bool is_rooted_tree(struct instance instance) {
    SCOPED_ARENA scratch = {0};
    struct value parents = *instance.list;
    int32_t *groups = new_groups(&scratch, parents.count);
    for (int vertex = 1; vertex < parents.count; vertex++)
        if (!join_parent(groups, parents, vertex))
            return false;
    return parents.count && parents.items[0].integer == -1;
}

static bool build_parents(const struct builder *builder, struct instance instance) {
    struct value parents = *instance.list;
    enum graph_form form = choose_graph_form(builder);
    const int64_t *labels = draw_labels(builder, form, parents.count, 1);
    for (int vertex = 0; vertex < parents.count; vertex++)
        parents.items[labels[vertex]] = integer_value(
            vertex ? labels[draw_parent(builder->random, form, vertex, parents.count)] : -1);
    return true;
}

/* Whatever has lost its way to the root hangs from the root itself. */
static void mend_parents(const struct builder *builder, struct instance instance) {
    (void)builder;
    SCOPED_ARENA scratch = {0};
    struct value parents = *instance.list;
    int32_t *groups = new_groups(&scratch, parents.count);
    for (int vertex = 0; vertex < parents.count; vertex++)
        if (!vertex || !join_parent(groups, parents, vertex)) {
            parents.items[vertex].integer = vertex ? 0 : -1;
            join_groups(groups, vertex, 0);
        }
}

const struct structure_kind parents_kind = {"rooted~tree", read_parents, .check = is_rooted_tree,
                                            .build = build_parents, .mend = mend_parents};
