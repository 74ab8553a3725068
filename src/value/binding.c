/* Binding one function. Its parameters are given their parts in four steps: the sizes of the
 * result, the lengths of rows, the problem's arguments, and last the sizes of those. A type cannot
 * tell a number from a size, so there the names and the order decide. */
#include "value/binding.h"

#include "value/fit.h"
#include "value/slots.h"

#include <string.h>

const struct bound_parameter *slot_for(const struct binding *binding, enum passing passing,
                                       int argument) {
    EACH_SLOT (slot, binding)
        if (slot->passing == passing && slot->argument == argument)
            return slot;
    return NULL;
}

/* How many more parameters with items there are than the problem's arrays and strings need. */
static int count_spare_arrays(const struct binding *binding) {
    int spare = 0;
    EACH_SLOT (slot, binding) {
        enum declared_kind kind = kind_in(binding, slot);
        spare += !slot->passing && kind >= DECLARED_STRING && kind <= DECLARED_POINTER;
    }
    for (int i = 0; i < binding->signature->count; i++)
        spare -= sized_levels(argument_type(binding, i)) > 0;
    return spare;
}

/* As on LeetCode, an array that is returned as a pointer has its sizes in the last parameters. */
static bool bind_result(struct binding *binding) {
    struct type type = binding->signature->result;
    const struct declared_type *result = enforced(binding, &binding->function->result);
    if (binding->signature->changed != RETURNS)
        return true;
    if (!may_return(result, type))
        return refuse(binding, result->kind == DECLARED_VOID ? NO_RESULT : WRONG_RESULT, NULL);
    int needed = result->kind == DECLARED_POINTER ? depth_of(type) : 0;
    int spare = count_spare_arrays(binding);
    if (needed && element_of(type) == TYPE_CHAR && spare < needed)
        needed--; /* a NUL ends the letters */
    for (int pointers = 1; pointers <= needed; pointers++) {
        int i = binding->count - 1;
        while (i >= 0 && !points_to_sizes(&binding->slots[i].parameter->type, pointers))
            i--;
        if (i < 0 || spare < needed)
            return refuse(binding, NO_RESULT_SIZES, NULL);
        binding->slots[i].passing = pointers == 1 ? PASS_RESULT_LENGTH : PASS_RESULT_ROW_LENGTHS;
    }
    return true;
}

/* The first argument from `start` on that has at least that many levels, or else their count. */
static int next_argument(const struct binding *binding, int start, int levels) {
    while (start < binding->signature->count &&
           sized_levels(argument_type(binding, start)) < levels)
        start++;
    return start;
}

/* A spare pointer to integers after a table holds the lengths of its rows. If another table is
 * still to come, it might be that one's cells, and so it must be named as sizes are. */
static void bind_row_lengths(struct binding *binding) {
    int spare = count_spare_arrays(binding), count = binding->signature->count;
    int latest = -1; /* the argument that the arrays so far have come to */
    EACH_SLOT (slot, binding) {
        const struct declared_type *type = &slot->parameter->type;
        if (slot->passing || type->kind < DECLARED_STRING || latest == count)
            continue;
        if (spare > 0 && latest >= 0 && next_argument(binding, latest, 2) == latest &&
            points_to_sizes(type, 1) && !slot_for(binding, PASS_ROW_LENGTHS, latest) &&
            (is_named_as_size(slot) || next_argument(binding, latest + 1, 2) == count)) {
            *slot = (struct bound_parameter){slot->parameter, PASS_ROW_LENGTHS, latest};
            spare--;
        } else {
            latest = next_argument(binding, latest + 1, 1);
        }
    }
}

enum likeness { A_SIZE, CALLED_N, AFTER_POINTER, CALLED_M, UNTOLD, NAMED_ALIKE, CERTAIN };

/* How much speaks for a slot's being one of the problem's arguments, and not a size. */
static enum likeness likeness_of(const struct binding *binding,
                                 const struct bound_parameter *slot) {
    const struct signature *signature = binding->signature;
    enum declared_kind kind = kind_in(binding, slot);
    if (kind != DECLARED_UNKNOWN && !is_declared_integer(kind))
        return CERTAIN;
    bool is_alike = false, is_size = is_named_as_size(slot), has_number = false;
    bool has_number_after_array = false;
    for (int i = 0; i < signature->count; i++) {
        const char *name = signature->parameters[i].name;
        bool is_number = !levels_of(argument_type(binding, i));
        if (is_named(slot, name) && (is_number || kind == DECLARED_UNKNOWN))
            return CERTAIN;
        is_alike |= is_number && strlen(name) > 2 && strcasestr(slot->parameter->name, name);
        has_number |= is_number;
        has_number_after_array |= is_number && next_argument(binding, 0, 1) < i;
    }
    EACH_SLOT (other, binding)
        is_size |= level_sized_by(slot, other) >= 0;
    if (is_size || is_alike)
        return is_size ? A_SIZE : NAMED_ALIKE;
    /* An n may be the problem's own first number, but it is never an array. */
    bool may_be_first = slot == binding->slots && !levels_of(argument_type(binding, 0));
    if (has_number ? is_named(slot, "n") && !may_be_first : has_size_letter(slot))
        return CALLED_N;
    /* Where the problem has an array before a number, C usually puts its length between them. */
    if (has_number_after_array && slot > binding->slots &&
        kind_in(binding, slot - 1) == DECLARED_POINTER)
        return AFTER_POINTER;
    return is_named(slot, "m") && !may_be_first ? CALLED_M : UNTOLD;
}

/* Returns how far the slot's type is from the argument's. */
static int offer(const struct binding *binding, struct bound_parameter *slot, int argument) {
    const struct declared_type *declared = enforced(binding, &slot->parameter->type);
    struct type type = argument_type(binding, argument);
    bool is_flat = sized_levels(type) == 2 && !has_nodes(type) &&
                   declared->kind == DECLARED_POINTER &&
                   declared_item(declared)->kind < DECLARED_STRING;
    *slot = (struct bound_parameter){slot->parameter, is_flat ? PASS_FLAT : PASS_VALUE, argument};
    return type_distance(declared, is_flat ? item_type(type) : type);
}

/* The order decides, unless a word such as `nums` would get a number and `target` an array. */
static bool is_meant_for_other(const struct binding *binding, const struct bound_parameter *slot,
                               int argument) {
    for (int other = argument + 1; other < binding->signature->count; other++) {
        const char *name = binding->signature->parameters[other].name;
        const char *own = binding->signature->parameters[argument].name;
        if (!is_named(slot, name) || !(name[1] || own[1]) ||
            levels_of(argument_type(binding, other)) == levels_of(argument_type(binding, argument)))
            continue;
        EACH_SLOT (each, binding)
            if (each > slot && is_named(each, own))
                return true;
    }
    return false;
}

/* Gives the argument to the first marked slot that can take it. */
static bool bind_argument(struct binding *binding, bool *is_marked, int argument) {
    struct bound_parameter *first = NULL;
    EACH_SLOT (slot, binding) {
        if (!is_marked[slot - binding->slots] || is_meant_for_other(binding, slot, argument))
            continue;
        first = first ? first : slot;
        struct bound_parameter trial = *slot;
        int conversions = offer(binding, &trial, argument);
        if (conversions < IMPOSSIBLE) {
            *slot = trial;
            is_marked[slot - binding->slots] = false;
            binding->conversions += conversions;
            return true;
        }
    }
    if (!first)
        return refuse(binding, TOO_FEW_PARAMETERS, NULL);
    first->argument = argument;
    return refuse(binding, WRONG_PARAMETER, first);
}

/* Marks as many of the likeliest slots as there are arguments, and then fills them in order. */
static bool bind_arguments(struct arena *arena, struct binding *binding) {
    bool *is_marked = ARENA_NEW(arena, bool, binding->count);
    int left = binding->signature->count;
    for (int likeness = CERTAIN; likeness >= A_SIZE; likeness--)
        EACH_SLOT (slot, binding)
            if (left && !slot->passing && (int)likeness_of(binding, slot) == likeness) {
                is_marked[slot - binding->slots] = true;
                left--;
            }
    if (left)
        return refuse(binding, TOO_FEW_PARAMETERS, NULL);
    for (int argument = 0; argument < binding->signature->count; argument++)
        if (!bind_argument(binding, is_marked, argument))
            return false;
    return true;
}

/* A function that is given a string that it cannot change returns the new one instead. */
static bool bind_answer(struct binding *binding) {
    int changed = binding->signature->changed;
    if (changed < 0)
        return true;
    const struct bound_parameter *slot = slot_for(binding, PASS_VALUE, changed);
    slot = slot ? slot : slot_for(binding, PASS_FLAT, changed);
    if (kind_in(binding, slot) != DECLARED_STRING)
        binding->answer = (int)(slot - binding->slots);
    else if (!may_return(&binding->function->result, argument_type(binding, changed)))
        return refuse(binding, UNCHANGEABLE_PARAMETER, slot);
    return true;
}

static struct binding bind_first(struct arena *arena, const struct signature *signature,
                                 const struct declared_function *function, int count) {
    static const struct declared_parameter unlisted = {""};
    struct binding binding = {.signature = signature,
                              .function = function,
                              .slots = ARENA_NEW(arena, struct bound_parameter, count),
                              .count = count,
                              .answer = RETURNS};
    for (int i = 0; i < count; i++)
        binding.slots[i].parameter = i < function->count ? &function->parameters[i] : &unlisted;
    if (!bind_result(&binding))
        return binding;
    bind_row_lengths(&binding);
    if (bind_arguments(arena, &binding) && bind_sizes(arena, &binding) && bind_answer(&binding) &&
        function->traits & LACKS_OBJECT)
        binding.misfit = NO_OBJECT;
    return binding;
}

bool are_sizes_named(const struct binding *binding) {
    /* Where parameters may be left out, these two are more often the start of a recursion. */
    bool is_strict = binding->function->traits & TAKES_FEWER;
    EACH_SLOT (slot, binding) {
        bool is_index = is_strict && (is_named(slot, "row") || is_named(slot, "col"));
        if (takes_size(slot) && (is_index || !(is_named_as_size(slot) || has_size_letter(slot))))
            return false;
    }
    return true;
}

struct binding bind_function(struct arena *arena, const struct signature *signature,
                             const struct declared_function *function) {
    int required = function->count;
    while (required && function->parameters[required - 1].has_default)
        required--;
    int most = function->traits & TAKES_MORE ? INT32_MAX : function->count;
    struct binding binding =
        bind_first(arena, signature, function, (int)clamp64(signature->count, required, most));
    if (function->traits & TAKES_FEWER && (binding.misfit || !are_sizes_named(&binding)))
        return bind_first(arena, signature, function, signature->count);
    return binding;
}
