#include "problem/trees/flat.h"

#include "value/cursor.h"
#include "value/tree.h"

static struct type flat_type(struct arena *arena, struct type type) {
    if (!has_nodes(type))
        return type;
    struct type flat = array_of(arena, flat_type(arena, item_type(type)));
    flat.stands_for = type.kind;
    return flat;
}

static bool speak_of_height(const struct constraint_line *lines, int count) {
    for (int i = 0; i < count; i++)
        if (strcasestr(lines[i].text, "height") || strcasestr(lines[i].text, "depth"))
            return true;
    return false;
}

bool read_flat_constraints(struct arena *arena, const struct signature *signature,
                           const struct constraint_line *lines, int count,
                           const struct cases *examples, struct constraints *constraints,
                           struct fault *fault) {
    struct signature *flat = ARENA_NEW(arena, struct signature, 1);
    struct constraint_line *all = ARENA_NEW(arena, struct constraint_line, count + MOST_PARAMETERS);
    int total = 0;
    for (; total < count; total++)
        all[total] = lines[total];
    *flat = *signature;
    flat->result = flat_type(arena, signature->result);
    for (int i = 0; i < signature->count; i++) {
        struct parameter parameter = signature->parameters[i];
        flat->parameters[i].type = flat_type(arena, parameter.type);
        if (parameter.type.kind != TYPE_TREE_NODE || flat->count == MOST_PARAMETERS ||
            !speak_of_height(lines, count))
            continue;
        const char *height = arena_format(arena, "height(%s)", parameter.name);
        flat->parameters[flat->count++] = (struct parameter){height, {TYPE_INT}};
        all[total++].text = arena_format(arena, "0 <= %s <= %s.length < 2^min(%s, 30)", height,
                                         parameter.name, height);
    }
    bool is_read = read_constraints(arena, flat, all, total, examples, constraints, fault);
    constraints->declared = signature;
    /* No file has the lines that were added, so their faults are shown at the first line. */
    for (; !is_read && fault; fault = fault->next)
        for (int i = count; i < total; i++)
            if ((uintptr_t)fault->at - (uintptr_t)all[i].text <= strlen(all[i].text))
                fault->at = lines[0].text;
    return is_read;
}

int find_height(const struct signature *flat, int argument) {
    for (int i = argument + 1; i < flat->count; i++) {
        const char *name = flat->parameters[i].name;
        if (take(&name, "height(") && is_word(name, flat->parameters[argument].name))
            return i;
    }
    return -1;
}

/* Leaves the height of the last tree in `height`. */
static bool flatten(struct arena *arena, struct value *value, struct type type, int *height) {
    struct value whole = *value;
    if (element_of(type) != TYPE_TREE_NODE || whole.kind != VALUE_LIST)
        return true;
    if (is_array(type)) {
        *value = new_sequence(arena, VALUE_LIST, whole.count);
        for (int i = 0; i < whole.count; i++) {
            value->items[i] = whole.items[i];
            if (!flatten(arena, &value->items[i], item_type(type), height))
                return false;
        }
        return true;
    }
    if (find_orphan(whole) >= 0 || without_last_gaps(whole).count < whole.count)
        return false;
    SCOPED_ARENA scratch = {0};
    struct tree tree = link_tree(&scratch, whole);
    *value = new_sequence(arena, VALUE_LIST, tree.count);
    for (int i = 0; i < tree.count; i++)
        value->items[tree.nodes[i].place] = *tree.nodes[i].cell;
    *height = height_of(tree);
    return true;
}

struct value flatten_case(struct arena *arena, const struct constraints *constraints,
                          struct value arguments) {
    struct value flat = new_sequence(arena, VALUE_LIST, constraints->signature->count);
    for (int i = 0; i < arguments.count; i++) {
        int height = 0, height_at = find_height(constraints->signature, i);
        flat.items[i] = arguments.items[i];
        if (!flatten(arena, &flat.items[i], constraints->declared->parameters[i].type, &height))
            return (struct value){VALUE_NONE};
        if (height_at >= 0)
            flat.items[height_at] = integer_value(height);
    }
    return flat;
}

void restore_value(struct value *value, struct value flat, struct type type) {
    SCOPED_ARENA scratch = {0};
    if (element_of(type) != TYPE_TREE_NODE) {
        *value = flat;
    } else if (is_array(type)) {
        for (int i = 0; i < flat.count; i++)
            restore_value(&value->items[i], flat.items[i], item_type(type));
    } else {
        struct tree tree = link_tree(&scratch, *value);
        for (int i = 0; tree.count == flat.count && i < tree.count; i++)
            *tree.nodes[i].cell = flat.items[tree.nodes[i].place];
    }
}

const char *rule_broken_by_case(const struct constraints *constraints, struct value arguments) {
    SCOPED_ARENA scratch = {0};
    struct value flat = flatten_case(&scratch, constraints, arguments);
    return flat.kind == VALUE_NONE ? "every node has a parent"
                                   : broken_constraint(constraints, flat);
}

const char *rule_broken_by_result(const struct constraints *constraints, struct value arguments,
                                  struct value result) {
    SCOPED_ARENA scratch = {0};
    if (!flatten(&scratch, &result, constraints->declared->result, &(int){0}))
        return NULL;
    return broken_result_rule(constraints, flatten_case(&scratch, constraints, arguments), result);
}
