#include "problem/file/typed.h"

#include "value/calls.h"
#include "value/tree.h"

#include <math.h>

static bool is_finite(struct value value) {
    for (int i = 0; i < value.count; i++)
        if (!is_finite(value.items[i]))
            return false;
    return value.kind != VALUE_FLOAT || isfinite(value.real);
}

bool give_type(struct arena *arena, struct value *value, struct type type) {
    return conform_value(arena, value, type) && fits_type(*value, type) && is_finite(*value);
}

bool conform_arguments(struct arena *arena, const struct signature *signature,
                       struct value arguments) {
    if (arguments.kind != VALUE_LIST || arguments.count != signature->count)
        return false;
    if (is_class(signature))
        return !conform_calls(arena, signature, arguments.items);
    for (int i = 0; i < arguments.count; i++)
        if (!conform_value(arena, &arguments.items[i], signature->parameters[i].type))
            return false;
    return true;
}

const char *describe_type(struct arena *arena, struct type type) {
    static const char *const samples[ELEMENTS] = {"12",    "12",      "0.5",       "true",
                                                  "\"a\"", "\"abc\"", "[1, 2, 3]", "[1, null, 2]"};
    SCOPED_TEXT words = {0};
    text_add(&words, "of type ");
    write_type(&words, type);
    text_format(&words, ", such as %.*s%s%.*s", depth_of(type), "[[[", samples[element_of(type)],
                depth_of(type), "]]]");
    if (element_of(type) == TYPE_INT || element_of(type) == TYPE_LONG || has_nodes(type))
        text_format(&words, ", within %d bits", element_of(type) == TYPE_LONG ? 64 : 32);
    return arena_text(arena, &words);
}

const char *describe_misfit(struct arena *arena, struct value value, struct type type) {
    int orphan = type.kind == TYPE_TREE_NODE && value.kind == VALUE_LIST ? find_orphan(value) : -1;
    if (orphan < 0)
        return arena_format(arena, "must be %s", describe_type(arena, type));
    return arena_format(arena,
                        "has no parent for its item number %d; write a tree level by level, with "
                        "null for each missing child of a node and nothing below a null, as in "
                        "[1, null, 2, 3]",
                        orphan + 1);
}
