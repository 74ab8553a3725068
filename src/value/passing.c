#include "value/passing.h"

#include "value/calls.h"
#include "value/fit.h"

struct value passed_value(struct arena *arena, struct value argument, enum passing passing) {
    struct value list = {VALUE_LIST};
    switch (passing) {
    case PASS_VALUE:
        return argument;
    case PASS_FLAT:
        for (int row = 0; row < argument.count; row++)
            for (int col = 0; col < argument.items[row].count; col++)
                ARENA_PUSH(arena, &list) = argument.items[row].items[col];
        list.kind = list.count && list.items[0].kind == VALUE_CHAR ? VALUE_STRING : VALUE_LIST;
        return list;
    case PASS_LENGTH:
        return integer_value(argument.count);
    case PASS_WIDTH:
        return integer_value(width_of(argument));
    case PASS_ROW_LENGTHS:
        for (int row = 0; row < argument.count; row++)
            ARENA_PUSH(arena, &list) = integer_value(argument.items[row].count);
        return list;
    default:
        return (struct value){VALUE_NONE};
    }
}

/* Whatever has no conversion to the declared type stays as it is, since that may be just a hint. */
static struct value in_shape_of(struct arena *arena, struct value value,
                                const struct declared_type *type) {
    if (value.kind == VALUE_BOOL &&
        (is_declared_integer(type->kind) || type->kind == DECLARED_BYTE))
        value.kind = VALUE_INTEGER;
    if (type->kind == DECLARED_BOOL)
        conform_value(arena, &value, (struct type){TYPE_BOOL});
    if (!has_items(value) || !(is_declared_text(type) || has_declared_items(type)) ||
        (value.kind == VALUE_STRING && type->kind != DECLARED_SEQUENCE))
        return value;
    struct value shaped = new_sequence(arena, VALUE_LIST, value.count);
    for (int i = 0; i < value.count; i++)
        shaped.items[i] = in_shape_of(arena, value.items[i], declared_item(type));
    shaped.kind = is_declared_text(type) ? VALUE_STRING : VALUE_LIST;
    return shaped;
}

struct type passed_type(struct arena *arena, const struct binding *binding,
                        const struct bound_parameter *slot) {
    struct type type = binding->signature->parameters[slot->argument].type, size = {TYPE_INT};
    return slot->passing == PASS_VALUE         ? type
           : slot->passing == PASS_FLAT        ? item_type(type)
           : slot->passing == PASS_ROW_LENGTHS ? array_of(arena, size)
                                               : size;
}

const struct declared_type *type_taken(const struct binding *binding,
                                       const struct bound_parameter *slot) {
    static const struct declared_type unknown = {DECLARED_UNKNOWN};
    const struct declared_type *type = &slot->parameter->type;
    if (!(binding->function->traits & TYPES_ARE_HINTS))
        return type;
    struct type wanted = binding->signature->parameters[slot->argument].type;
    bool has_letters = element_of(wanted) == TYPE_CHAR || element_of(wanted) == TYPE_STRING;
    return slot->passing == PASS_VALUE && has_letters && type_distance(type, wanted) < IMPOSSIBLE
               ? type
               : &unknown;
}

struct value bound_arguments(struct arena *arena, const struct binding *binding,
                             struct value arguments) {
    struct value bound = new_sequence(arena, VALUE_LIST, binding->count);
    for (int i = 0; i < binding->count; i++) {
        const struct bound_parameter *slot = &binding->slots[i];
        struct value passed = passed_value(arena, arguments.items[slot->argument], slot->passing);
        bound.items[i] = passed.kind == VALUE_NONE
                             ? integer_value(0)
                             : in_shape_of(arena, passed, type_taken(binding, slot));
    }
    return bound;
}

static const struct binding *binding_of(const struct binding *class, struct value call) {
    return &class->methods[method_of(class->signature, call)];
}

const char *refusal_of_case(const struct binding *binding, struct value arguments) {
    for (int i = 0; binding->methods && i < arguments.items[0].count; i++) {
        struct value call = arguments.items[0].items[i];
        const char *refusal = refusal_of_case(binding_of(binding, call), arguments_of_call(call));
        if (refusal)
            return refusal;
    }
    for (int i = 0; i < arguments.count; i++) {
        struct value table = arguments.items[i];
        /* A string knows where it ends, whatever the width. */
        bool has_strings = table.count && table.items[0].kind == VALUE_STRING;
        if (!slot_for(binding, PASS_FLAT, i) && (has_strings || !slot_for(binding, PASS_WIDTH, i)))
            continue;
        for (int row = 1; row < table.count; row++)
            if (table.items[row].count != width_of(table))
                return "it takes one width for rows that differ in length; take rows that each "
                       "have their own length";
    }
    return NULL;
}

static struct value with_letters_joined(struct arena *arena, struct value value,
                                        const struct declared_type *declared, struct type type) {
    if (value.kind != VALUE_LIST || element_of(type) != TYPE_STRING ||
        !has_declared_items(declared))
        return value;
    struct value joined = new_sequence(arena, kind_of(type), value.count);
    for (int i = 0; i < value.count; i++) {
        joined.items[i] =
            with_letters_joined(arena, value.items[i], declared_item(declared), item_type(type));
        if (!is_array(type) && !conform_value(arena, &joined.items[i], item_type(type)))
            return value;
    }
    return joined;
}

struct value restore_answer(struct arena *arena, const struct binding *binding,
                            struct value arguments, struct value answer) {
    struct type type = binding->signature->result;
    if (binding->methods && answer.kind == VALUE_LIST && answer.count == arguments.items[0].count) {
        struct value results = new_sequence(arena, VALUE_LIST, answer.count);
        for (int i = 0; i < answer.count; i++) {
            struct value call = arguments.items[0].items[i];
            results.items[i] = restore_answer(arena, binding_of(binding, call),
                                              arguments_of_call(call), answer.items[i]);
        }
        return results;
    }
    if (binding->signature->changed == RETURNS_NOTHING)
        return (struct value){VALUE_NULL};
    if (binding->answer == RETURNS)
        return with_letters_joined(arena, answer, &binding->function->result, type);
    const struct bound_parameter *slot = &binding->slots[binding->answer];
    struct value table = arguments.items[slot->argument];
    if (slot->passing != PASS_FLAT || answer.count != (int64_t)table.count * width_of(table))
        return with_letters_joined(arena, answer, type_taken(binding, slot), type);
    struct value rows = new_sequence(arena, VALUE_LIST, table.count);
    for (int row = 0; row < table.count; row++) {
        struct value cut = {answer.kind, width_of(table),
                            .items = answer.count ? answer.items + (ptrdiff_t)row * width_of(table)
                                                  : NULL};
        rows.items[row] = with_letters_joined(arena, cut, &slot->parameter->type, item_type(type));
    }
    return rows;
}
