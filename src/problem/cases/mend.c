/* Mending a case that has been edited. Its whole numbers are hidden, and then put back one by one,
 * each at the nearest value that those before it allow. */
#include "problem/cases/builder.h"
#include "problem/cases/cases.h"
#include "problem/structures/structure.h"

static bool can_move(const struct constraints *constraints, int argument) {
    enum type_kind element = element_of(type_of_argument(constraints, argument));
    return (element == TYPE_INT || element == TYPE_LONG) &&
           (!levels_in(constraints, argument) || has_linked_cells(constraints, argument));
}

/* A hidden number keeps its value, and only loses its kind. */
static void set_kinds(struct value *value, enum value_kind kind) {
    if (!has_items(*value))
        value->kind = kind;
    for (int i = 0; i < value->count; i++)
        set_kinds(&value->items[i], kind);
}

static void restore_numbers(const struct constraints *constraints, struct value arguments,
                            struct slot slot) {
    struct value *value = value_in_slot(arguments, slot);
    if (!has_items(*value)) {
        struct range range = range_for(constraints, arguments, slot);
        *value =
            integer_value(count_values(range) ? nearest_in(range, value->integer) : value->integer);
    }
    for (int i = 0; i < value->count; i++)
        restore_numbers(constraints, arguments, inner_slot(slot, i));
}

/* Cuts the end off a list that may be no longer than another. */
static void trim_list(const struct constraints *constraints, struct value arguments, int argument) {
    struct value list = arguments.items[argument];
    arguments.items[argument] = (struct value){VALUE_NONE};
    struct range lengths = range_for(constraints, arguments, (struct slot){argument});
    if (count_values(lengths)) {
        lengths.most = clamp64(lengths.most, 0, list.count);
        list.count = (int32_t)nearest_fit(constraints, arguments, (struct slot){argument}, lengths,
                                          lengths.most);
    }
    arguments.items[argument] = list;
}

/* A structure sees its numbers before they are forced into range, since their order tells it more.
 * Returns whether a list became shorter, which the rest of the case must then follow. */
static bool mend_structures(const struct constraints *constraints, struct value arguments) {
    bool is_shorter = false;
    for (int i = 0; i < arguments.count; i++)
        if (constraints->structures[i] && can_move(constraints, i))
            set_kinds(&arguments.items[i], VALUE_INTEGER);
    for (int i = 0; i < arguments.count; i++)
        if (constraints->structures[i])
            is_shorter |= mend_structure(constraints, arguments, i);
    return is_shorter;
}

void mend_case(const struct constraints *constraints, struct value arguments) {
    for (int i = 0; i < arguments.count; i++) {
        if (constraints->limits[i].is_sorted)
            sort_items(arguments.items[i]);
        if (can_move(constraints, i))
            set_kinds(&arguments.items[i], VALUE_NONE);
    }
    for (int i = 0; i < arguments.count; i++)
        if (levels_in(constraints, i))
            trim_list(constraints, arguments, i);
    for (int levels = 0; levels <= MOST_LEVELS; levels++)
        for (int i = 0; i < arguments.count; i++)
            if (levels_in(constraints, i) == levels && can_move(constraints, i) &&
                !constraints->structures[i])
                restore_numbers(constraints, arguments, (struct slot){i});
    if (mend_structures(constraints, arguments))
        mend_case(constraints, arguments);
    else
        repair_case(constraints, arguments, NULL, NULL);
}
