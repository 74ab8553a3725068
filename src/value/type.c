#include "value/type.h"

#include "value/tree.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *const element_names[ELEMENTS] = {"int",  "long",   "float",    "bool",
                                             "char", "string", "ListNode", "TreeNode"};

struct type array_of(struct arena *arena, struct type item) {
    struct type *kept = ARENA_NEW(arena, struct type, 1);
    *kept = item;
    return (struct type){TYPE_ARRAY, kept};
}

enum value_kind kind_of(struct type type) {
    static const enum value_kind kinds[] = {VALUE_INTEGER, VALUE_INTEGER, VALUE_FLOAT,
                                            VALUE_BOOL,    VALUE_CHAR,    VALUE_STRING,
                                            VALUE_LIST,    VALUE_LIST,    VALUE_LIST};
    return type.kind == TYPE_ANY ? VALUE_NONE : kinds[type.kind];
}

void write_type(struct text *out, struct type type) {
    if (is_array(type))
        write_type(out, *type.item);
    text_add(out, is_array(type) ? "[]" : type.kind == TYPE_ANY ? "any" : element_names[type.kind]);
}

/* An answer may hold millions of items, so it is copied only if one of them has to change. */
static bool conform_items(struct arena *arena, struct value *value, struct type type) {
    struct value conformed = {kind_of(type), value->count, .items = value->items};
    for (int i = 0; i < value->count; i++) {
        struct value item = value->items[i];
        bool is_missing = is_gap(item) && type.kind == TYPE_TREE_NODE;
        if (!is_missing && !conform_value(arena, &item, item_type(type)))
            return false;
        if (item.kind == value->items[i].kind && item.integer == value->items[i].integer)
            continue;
        if (conformed.items == value->items)
            conformed.items = memcpy(ARENA_NEW(arena, struct value, value->count), value->items,
                                     (size_t)value->count * sizeof item);
        conformed.items[i] = item;
    }
    *value = conformed;
    return true;
}

static bool conform_nodes(struct arena *arena, struct value *value, struct type type) {
    struct value nodes = value->kind == VALUE_NULL ? (struct value){VALUE_LIST} : *value;
    if (nodes.kind != VALUE_LIST || !conform_items(arena, &nodes, type) || find_orphan(nodes) >= 0)
        return false;
    *value = without_last_gaps(nodes);
    return true;
}

bool conform_value(struct arena *arena, struct value *value, struct type type) {
    enum value_kind wanted = kind_of(type), kind = value->kind;
    if (is_node(type))
        return conform_nodes(arena, value, type);
    if (is_array(type) &&
        (kind == VALUE_LIST || (kind == VALUE_STRING && type.item->kind == TYPE_CHAR)))
        return conform_items(arena, value, type);
    if (wanted == VALUE_CHAR && kind == VALUE_STRING && value->count == 1)
        *value = value->items[0];
    else if (wanted == VALUE_FLOAT && kind == VALUE_INTEGER)
        *value = float_value((double)value->integer);
    else if (wanted == VALUE_INTEGER && kind == VALUE_FLOAT && fabs(value->real) < 0x1p63 &&
             value->real == floor(value->real))
        *value = integer_value((int64_t)value->real);
    else if (wanted == VALUE_BOOL && kind == VALUE_INTEGER && (uint64_t)value->integer <= 1)
        value->kind = VALUE_BOOL;
    return value->kind == wanted || type.kind == TYPE_ANY;
}

bool fits_type(struct value value, struct type type) {
    for (int i = 0; (is_array(type) || is_node(type)) && i < value.count; i++)
        if (!fits_type(value.items[i], item_type(type)))
            return false;
    return type.kind != TYPE_INT || (value.integer >= INT32_MIN && value.integer <= INT32_MAX);
}

void write_signature(struct text *out, const struct signature *signature, bool typed) {
    text_format(out, "%s(", signature->names[0]);
    for (int i = 0; i < signature->count; i++) {
        text_format(out, "%s%s%s", i ? ", " : "", signature->parameters[i].name, typed ? ": " : "");
        if (typed)
            write_type(out, signature->parameters[i].type);
    }
    typed &= signature->changed != RETURNS_NOTHING;
    text_add(out, typed ? ") -> " : ")");
    if (typed && signature->changed == RETURNS)
        write_type(out, signature->result);
    else if (typed)
        text_format(out, "changes %s", signature->parameters[signature->changed].name);
}

bool set_fault(struct fault *fault, const char *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    fault->at = at;
    fault->next = NULL;
    return false;
}
