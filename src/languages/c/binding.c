/* Arrays are matched with the problem's in order, and so are single values. What is left over must
 * be sizes. Types cannot tell a number from a size, so there the names and the order decide. */
#include "languages/c/binding.h"

#include <strings.h>

static bool is_integer(int cell) {
    return cell >= GAUNTLET_SCHAR && cell <= GAUNTLET_ULLONG;
}

static bool is_plain(struct gauntlet_shape shape) {
    return !shape.containers;
}

static bool holds_sizes(struct gauntlet_shape shape, int levels) {
    return shape.levels == levels && is_integer(shape.cell) && is_plain(shape);
}

static bool cell_takes(int cell, enum type_kind element) {
    switch (element) {
    case TYPE_CHAR:
    case TYPE_STRING:
        return cell >= GAUNTLET_CHAR && cell <= GAUNTLET_UCHAR;
    case TYPE_BOOL:
        return cell == GAUNTLET_BOOL || is_integer(cell);
    case TYPE_FLOAT:
        return cell >= GAUNTLET_FLOAT;
    default:
        return cell >= GAUNTLET_CHAR || cell == GAUNTLET_BOOL;
    }
}

static bool result_fits(struct gauntlet_shape shape, struct type type) {
    if (shape.levels != levels_of(type))
        return false;
    if (element_of(type) == TYPE_CHAR || element_of(type) == TYPE_STRING)
        return cell_takes(shape.cell, element_of(type)) ||
               (!shape.levels && is_integer(shape.cell));
    return shape.cell != GAUNTLET_OTHER && !shape.is_string;
}

static bool name_has_any(const struct slot *slot, const char *const *parts) {
    for (; *parts; parts++)
        if (strcasestr(slot->declaration->name, *parts))
            return true;
    return false;
}

static bool is_named_as_width(const struct slot *slot) {
    return name_has_any(slot, (const char *const[]){"col", "width", NULL});
}

static bool is_named_as_size(const struct slot *slot) {
    return is_named_as_width(slot) ||
           name_has_any(slot,
                        (const char *const[]){"size", "len", "row", "side", "dim", "height", NULL});
}

static bool is_named(const struct slot *slot, const char *name) {
    return strcasecmp(slot->declaration->name, name) == 0;
}

/* Where the slot's name stands in the bounds of an array, as n does in grid[n][n], or NULL. */
static const char *find_in_bounds(const struct slot *slot, const struct slot *array) {
    const char *bounds = array->declaration->after, *name = slot->declaration->name;
    return *name ? find_word(bounds, bounds, name) : NULL;
}

const struct slot *find_slot(const struct binding *binding, enum gauntlet_role role, int argument) {
    for (int i = 0; i < binding->count; i++)
        if (binding->slots[i].role == role && binding->slots[i].argument == argument)
            return &binding->slots[i];
    return NULL;
}

/* The first argument from `start` on that is an array or a string, or that is neither. */
static int next_argument(const struct signature *signature, int start, bool is_array) {
    while (start < signature->count &&
           (levels_of(signature->parameters[start].type) > 0) != is_array)
        start++;
    return start;
}

static int count_arguments(const struct signature *signature, bool is_array) {
    int count = 0;
    for (int i = 0; (i = next_argument(signature, i, is_array)) < signature->count; i++)
        count++;
    return count;
}

static int count_free_slots(const struct binding *binding, bool is_array) {
    int count = 0;
    for (int i = 0; i < binding->count; i++)
        count += !binding->slots[i].role && (binding->slots[i].shape.levels > 0) == is_array;
    return count;
}

static const char *give_argument(struct arena *arena, const struct binding *binding,
                                 struct slot *slot, int argument) {
    const struct parameter *wanted = &binding->signature->parameters[argument];
    struct gauntlet_shape shape = slot->shape;
    int levels = levels_of(wanted->type);
    bool is_flat = levels == 2 && shape.levels == 1 && is_plain(shape);
    slot->role = is_flat ? GAUNTLET_FLAT : GAUNTLET_VALUE;
    slot->argument = argument;
    if (cell_takes(shape.cell, element_of(wanted->type)) && (is_flat || shape.levels == levels) &&
        (!shape.has_inline_rows || levels == 2))
        return NULL;
    return arena_format(arena, "its parameter '%s%s%s' cannot take %s", slot->declaration->before,
                        slot->declaration->name, slot->declaration->after, wanted->name);
}

/* ---- Arrays ---- */

/* As on LeetCode, an array that is returned as a pointer has its sizes in the last parameters. */
static const char *bind_result(struct binding *binding) {
    const struct signature *signature = binding->signature;
    if (signature->changed != RETURNS)
        return NULL;
    if (!result_fits(binding->result, signature->result))
        return "it does not return the result's type";
    int needed = is_plain(binding->result) ? depth_of(signature->result) : 0;
    int spare = count_free_slots(binding, true) - count_arguments(signature, true);
    if (needed && element_of(signature->result) == TYPE_CHAR && spare < needed)
        needed--; /* a NUL ends the letters */
    for (int levels = 1; levels <= needed; levels++) {
        int i = binding->count - 1;
        while (i >= 0 && !holds_sizes(binding->slots[i].shape, levels))
            i--;
        if (i < 0 || spare < needed)
            return needed == 1
                       ? "it has no 'int *returnSize' for the length of its result"
                       : "it needs 'int *returnSize, int **returnColumnSizes' for its result";
        binding->slots[i].role = levels == 1 ? GAUNTLET_RESULT_LENGTH : GAUNTLET_RESULT_ROW_LENGTHS;
    }
    return NULL;
}

static bool has_table_from(const struct signature *signature, int start) {
    for (int i = start; i < signature->count; i++)
        if (depth_of(signature->parameters[i].type) == 2)
            return true;
    return false;
}

static const char *bind_arrays(struct arena *arena, struct binding *binding) {
    const struct signature *signature = binding->signature;
    int spare = count_free_slots(binding, true) - count_arguments(signature, true);
    int next = next_argument(signature, 0, true), table = -1;
    for (struct slot *slot = binding->slots; slot < binding->slots + binding->count; slot++) {
        if (slot->role || !slot->shape.levels)
            continue;
        if (spare > 0 && table >= 0 && holds_sizes(slot->shape, 1) &&
            (is_named_as_size(slot) || !has_table_from(signature, next))) {
            slot->role = GAUNTLET_ROW_LENGTHS;
            slot->argument = table;
            table = -1;
            spare--;
            continue;
        }
        if (next == signature->count)
            return arena_format(arena, "there is nothing to pass as '%s'", slot->declaration->name);
        const char *fault = give_argument(arena, binding, slot, next);
        if (fault)
            return fault;
        table = levels_of(signature->parameters[next].type) > 1 ? next : -1;
        next = next_argument(signature, next + 1, true);
    }
    return next == signature->count ? NULL
                                    : arena_format(arena, "none of its parameters can take %s",
                                                   signature->parameters[next].name);
}

/* ---- Single values ---- */

enum likeness { A_SIZE, CALLED_N, AFTER_POINTER, UNTOLD, NAMED_ALIKE, CERTAIN };

/* How much speaks for a slot's being one of the problem's arguments, and not a size. */
static enum likeness likeness_of(const struct binding *binding, const struct slot *slot) {
    const struct signature *signature = binding->signature;
    bool is_alike = false, follows_array = false, is_size = is_named_as_size(slot);
    for (int i = 0; (i = next_argument(signature, i, false)) < signature->count; i++) {
        const char *name = signature->parameters[i].name;
        if (is_named(slot, name) || !is_integer(slot->shape.cell))
            return CERTAIN;
        is_alike |= strlen(name) > 2 && strcasestr(slot->declaration->name, name);
    }
    for (const struct slot *other = binding->slots; other < binding->slots + binding->count;
         other++) {
        is_size |= find_in_bounds(slot, other) != NULL;
        follows_array |= other < slot && other->shape.levels;
    }
    if (is_size || is_alike)
        return is_size ? A_SIZE : NAMED_ALIKE;
    if (follows_array && is_named(slot, "n"))
        return CALLED_N;
    /* Where the problem has an array before a value, C usually puts its length between them. */
    bool after_pointer = slot > binding->slots && slot[-1].shape.levels > slot[-1].shape.containers;
    return after_pointer && next_argument(signature, slot[-1].argument, false) < signature->count
               ? AFTER_POINTER
               : UNTOLD;
}

static const char *bind_values(struct arena *arena, struct binding *binding) {
    const struct signature *signature = binding->signature;
    int wanted = count_arguments(signature, false);
    if (count_free_slots(binding, false) < wanted)
        return "it has too few parameters";
    for (int likeness = CERTAIN; likeness >= A_SIZE; likeness--)
        for (struct slot *slot = binding->slots; slot < binding->slots + binding->count; slot++)
            if (wanted && !slot->role && (int)likeness_of(binding, slot) == likeness) {
                slot->role = GAUNTLET_VALUE;
                wanted--;
            }
    const char *fault = NULL;
    for (int i = 0, next = 0; i < binding->count && !fault; i++)
        if (binding->slots[i].role && !binding->slots[i].shape.levels) {
            next = next_argument(signature, next, false);
            fault = give_argument(arena, binding, &binding->slots[i], next++);
        }
    return fault;
}

/* ---- Sizes ---- */

static bool takes_size(const struct slot *slot) {
    return slot->role == GAUNTLET_LENGTH || slot->role == GAUNTLET_WIDTH;
}

enum { URGENCIES = 4 };

/* How soon an array is given its length or its width, from 0, or URGENCIES if it has none. A
 * pointer needs them more than a string or a container, which knows its own. */
static int urgency_of(const struct binding *binding, const struct slot *array, bool of_width) {
    if (!array->shape.levels || (array->role != GAUNTLET_VALUE && array->role != GAUNTLET_FLAT))
        return URGENCIES;
    struct type type = binding->signature->parameters[array->argument].type;
    if (!of_width)
        return depth_of(type) && array->shape.levels > array->shape.containers ? 0 : 2;
    if (levels_of(type) < 2)
        return URGENCIES;
    return depth_of(type) == 2 && is_plain(array->shape) &&
                   !find_slot(binding, GAUNTLET_ROW_LENGTHS, array->argument)
               ? 1
               : 3;
}

static struct slot *give_size(struct binding *binding, enum gauntlet_role role, int argument) {
    struct slot *slot = binding->slots;
    while (slot->role)
        slot++;
    slot->role = role;
    slot->argument = argument;
    return slot;
}

static bool are_swapped(const struct slot *length, const struct slot *width,
                        const struct slot *table) {
    const char *first = find_in_bounds(length, table), *second = find_in_bounds(width, table);
    return first ? strchr(table->declaration->after, ']') < first
                 : !second && is_named_as_width(length) && !is_named_as_width(width);
}

static const char *bind_sizes(struct arena *arena, struct binding *binding) {
    bool is_given[GAUNTLET_MOST_PARAMETERS][2] = {0};
    int left = count_free_slots(binding, false);
    for (int urgency = 0; urgency < URGENCIES; urgency++)
        for (int i = 0; i < 2 * binding->count && left; i++)
            if (urgency_of(binding, &binding->slots[i / 2], i % 2) == urgency) {
                is_given[i / 2][i % 2] = true;
                left--;
            }
    for (int i = 0; i < binding->count; i++) {
        const struct slot *array = &binding->slots[i];
        struct slot *length =
            is_given[i][0] ? give_size(binding, GAUNTLET_LENGTH, array->argument) : NULL;
        struct slot *width =
            is_given[i][1] ? give_size(binding, GAUNTLET_WIDTH, array->argument) : NULL;
        if (length && width && are_swapped(length, width, array)) {
            length->role = GAUNTLET_WIDTH;
            width->role = GAUNTLET_LENGTH;
        }
    }
    for (const struct slot *slot = binding->slots; slot < binding->slots + binding->count; slot++)
        if (!slot->role || (takes_size(slot) && !is_integer(slot->shape.cell)))
            return arena_format(arena, "there is nothing to pass as '%s'", slot->declaration->name);
    return NULL;
}

bool sizes_are_named(const struct binding *binding) {
    for (const struct slot *slot = binding->slots; slot < binding->slots + binding->count; slot++)
        if (takes_size(slot) && !is_named_as_size(slot) && !is_named(slot, "n") &&
            !is_named(slot, "m"))
            return false;
    return true;
}

const char *bind_parameters(struct arena *arena, struct binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        const struct declaration *declared = binding->slots[i].declaration;
        if (binding->slots[i].shape.cell == GAUNTLET_OTHER)
            return arena_format(arena,
                                "its parameter '%s%s%s' has a type that the judge cannot make",
                                declared->before, declared->name, declared->after);
    }
    const char *fault = bind_result(binding);
    fault = fault ? fault : bind_arrays(arena, binding);
    fault = fault ? fault : bind_values(arena, binding);
    return fault ? fault : bind_sizes(arena, binding);
}
