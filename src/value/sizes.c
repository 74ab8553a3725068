/* The last step of binding a function: which size each spare parameter gets. */
#include "value/cursor.h"
#include "value/fit.h"
#include "value/slots.h"

/* The array whose size the slot's name asks for, as `gridSize` does, and `rows` if there is one
 * table. Otherwise NULL. */
static const struct bound_parameter *array_named_by(const struct binding *binding,
                                                    const struct bound_parameter *slot) {
    const struct bound_parameter *table = NULL;
    const char *name = slot->parameter->name;
    int tables = 0;
    EACH_SLOT (array, binding) {
        if (array->passing != PASS_VALUE && array->passing != PASS_FLAT)
            continue;
        int levels = sized_levels(argument_type(binding, array->argument));
        const char *own = array->parameter->name;
        char next = *own && starts_with(name, own) ? name[strlen(own)] : '\0';
        if (levels && is_named_as_size(slot) && (next == '_' || (next >= 'A' && next <= 'Z')))
            return levels > is_named_as_width(slot) ? array : NULL;
        tables += levels > 1;
        table = levels > 1 ? array : table;
    }
    return tables == 1 && level_sized_by(slot, table) < 0 &&
                   (is_named_as_height(slot) || is_named_as_width(slot))
               ? table
               : NULL;
}

static void bind_named_sizes(struct binding *binding) {
    EACH_SLOT (slot, binding) {
        const struct bound_parameter *array = slot->passing ? NULL : array_named_by(binding, slot);
        enum passing passing = is_named_as_width(slot) ? PASS_WIDTH : PASS_LENGTH;
        if (array && !slot_for(binding, passing, array->argument))
            *slot = (struct bound_parameter){slot->parameter, passing, array->argument};
    }
}

enum urgency {
    POINTER_LENGTH,
    POINTER_WIDTH,
    NAMED_SIZE,
    ARRAY_LENGTH,
    STRING_LENGTH,
    OTHER_WIDTH,
    NO_SIZE
};

/* If there are too few parameters for every size, the most urgent sizes get them. */
static enum urgency urgency_of(const struct binding *binding, const struct bound_parameter *array,
                               bool of_width) {
    if (array->passing != PASS_VALUE && array->passing != PASS_FLAT)
        return NO_SIZE;
    struct type type = argument_type(binding, array->argument);
    const struct declared_type *declared = &array->parameter->type;
    if (sized_levels(type) < 1 + of_width ||
        slot_for(binding, of_width ? PASS_WIDTH : PASS_LENGTH, array->argument))
        return NO_SIZE;
    bool is_pointer = declared->kind == DECLARED_POINTER;
    if (is_pointer && !of_width && depth_of(type))
        return POINTER_LENGTH;
    if (is_pointer && depth_of(type) == 2 && declared_item(declared)->kind != DECLARED_SEQUENCE &&
        !slot_for(binding, PASS_ROW_LENGTHS, array->argument))
        return POINTER_WIDTH;
    /* A parameter such as cols shows that a table's sizes are wanted. */
    EACH_SLOT (slot, binding)
        if (sized_levels(type) > 1 && (!slot->passing || slot->passing == PASS_WIDTH) &&
            is_named_as_width(slot))
            return NAMED_SIZE;
    return of_width ? OTHER_WIDTH : depth_of(type) ? ARRAY_LENGTH : STRING_LENGTH;
}

static struct bound_parameter *give_size(struct binding *binding, enum passing passing,
                                         int argument) {
    struct bound_parameter *slot = binding->slots;
    while (slot->passing)
        slot++;
    *slot = (struct bound_parameter){slot->parameter, passing, argument};
    return slot;
}

static bool are_swapped(const struct bound_parameter *length, const struct bound_parameter *width,
                        const struct bound_parameter *table) {
    int level = level_sized_by(length, table);
    return level >= 0 ? level > 0
                      : level_sized_by(width, table) < 0 && is_named_as_width(length) &&
                            !is_named_as_width(width);
}

bool bind_sizes(struct arena *arena, struct binding *binding) {
    bool *is_given = ARENA_NEW(arena, bool, 2 * (int64_t)binding->count); /* length, then width */
    int left = 0;
    bind_named_sizes(binding);
    EACH_SLOT (slot, binding)
        left += !slot->passing;
    for (enum urgency urgency = 0; urgency < NO_SIZE; urgency++)
        for (int i = 0; i < 2 * binding->count && left; i++)
            if (urgency_of(binding, &binding->slots[i / 2], i % 2) == urgency) {
                is_given[i] = true;
                left--;
            }
    EACH_SLOT (array, binding) {
        const bool *sizes = &is_given[2 * (array - binding->slots)];
        struct bound_parameter *length =
            sizes[0] ? give_size(binding, PASS_LENGTH, array->argument) : NULL;
        struct bound_parameter *width =
            sizes[1] ? give_size(binding, PASS_WIDTH, array->argument) : NULL;
        if (length && sized_levels(argument_type(binding, array->argument)) > 1 &&
            (width ? are_swapped(length, width, array) : is_named_as_width(length))) {
            length->passing = PASS_WIDTH;
            if (width)
                width->passing = PASS_LENGTH;
        }
    }
    EACH_SLOT (slot, binding) {
        enum declared_kind kind = kind_in(binding, slot);
        if (!slot->passing ||
            (takes_size(slot) && kind != DECLARED_UNKNOWN && !is_declared_integer(kind)))
            return refuse(binding, SPARE_PARAMETER, slot);
    }
    return true;
}
