#include "value/fit.h"

#include "value/cursor.h"

#include <strings.h>

int type_distance(const struct declared_type *declared, struct type type) {
    /* Each is one more than the distance, so that what is left out is impossible. */
    static const uint8_t ranks[][DECLARED_KINDS] = {
        [TYPE_INT] = {[DECLARED_INT] = 1,
                      [DECLARED_LONG] = 2,
                      [DECLARED_FLOAT] = 3,
                      [DECLARED_BYTE] = 4,
                      [DECLARED_BOOL] = 5},
        [TYPE_LONG] = {[DECLARED_LONG] = 1,
                       [DECLARED_INT] = 2,
                       [DECLARED_FLOAT] = 3,
                       [DECLARED_BYTE] = 4,
                       [DECLARED_BOOL] = 5},
        [TYPE_FLOAT] = {[DECLARED_FLOAT] = 1},
        [TYPE_BOOL] =
            {[DECLARED_BOOL] = 1, [DECLARED_INT] = 2, [DECLARED_LONG] = 3, [DECLARED_BYTE] = 3},
        [TYPE_CHAR] = {[DECLARED_LETTER] = 1,
                       [DECLARED_BYTE] = 1,
                       [DECLARED_STRING] = 2,
                       [DECLARED_BUFFER] = 3},
        [TYPE_STRING] = {[DECLARED_STRING] = 1,
                         [DECLARED_BUFFER] = 1,
                         [DECLARED_SEQUENCE] = 2,
                         [DECLARED_POINTER] = 2},
        [TYPE_LIST_NODE] = {[DECLARED_LIST_NODE] = 1},
        [TYPE_TREE_NODE] = {[DECLARED_TREE_NODE] = 1},
        [TYPE_ARRAY] = {[DECLARED_SEQUENCE] = 1,
                        [DECLARED_POINTER] = 1,
                        [DECLARED_STRING] = 2,
                        [DECLARED_BUFFER] = 2},
    };
    if (declared->kind == DECLARED_UNKNOWN)
        return 0;
    if (type.kind == TYPE_ANY)
        return IMPOSSIBLE;
    int own = ranks[type.kind][declared->kind] - 1;
    if (own < 0 || !sized_levels(type))
        return own < 0 ? IMPOSSIBLE : own;
    if (has_declared_items(declared))
        return own + type_distance(declared_item(declared), item_type(type));
    return item_type(type).kind == TYPE_CHAR ? own : IMPOSSIBLE;
}

bool is_declared_integer(enum declared_kind kind) {
    return kind == DECLARED_INT || kind == DECLARED_LONG;
}

bool may_return(const struct declared_type *declared, struct type type) {
    if (has_declared_items(declared))
        return sized_levels(type) && may_return(declared_item(declared), item_type(type));
    bool is_number = is_declared_integer(declared->kind) || declared->kind == DECLARED_FLOAT;
    return (is_number && !levels_of(type)) || type_distance(declared, type) < IMPOSSIBLE;
}

bool points_to_sizes(const struct declared_type *type, int pointers) {
    return pointers ? type->kind == DECLARED_POINTER &&
                          points_to_sizes(declared_item(type), pointers - 1)
                    : is_declared_integer(type->kind);
}

bool is_named(const struct bound_parameter *slot, const char *name) {
    return strcasecmp(slot->parameter->name, name) == 0;
}

/* Whether its name, less any number after it, ends in one of the words, which spaces separate. */
static bool name_ends_in(const struct bound_parameter *slot, const char *words) {
    const char *name = slot->parameter->name;
    size_t end = strlen(name);
    while (end && !is_letter(name[end - 1]))
        end--;
    for (; *words; words = skip_space(words + word_length(words))) {
        size_t length = (size_t)word_length(words);
        if (length <= end && strncasecmp(name + end - length, words, length) == 0)
            return true;
    }
    return false;
}

bool is_named_as_width(const struct bound_parameter *slot) {
    return name_ends_in(slot, "col cols column columns width colsize colcount columnsize");
}

bool is_named_as_height(const struct bound_parameter *slot) {
    return name_ends_in(slot, "row rows rowcount");
}

bool is_named_as_size(const struct bound_parameter *slot) {
    const char *name = slot->parameter->name;
    return is_named_as_width(slot) || is_named_as_height(slot) ||
           strncasecmp(name, "len", 3) == 0 || strncasecmp(name, "size", 4) == 0 ||
           name_ends_in(slot, "size sizes sz len lens length lengths side dim "
                              "dimension height widths");
}

bool has_size_letter(const struct bound_parameter *slot) {
    const char *name = slot->parameter->name;
    return *name && strchr("NMHW", to_upper(*name)) && !name[1 + is_digit(name[1])];
}

int level_sized_by(const struct bound_parameter *slot, const struct bound_parameter *array) {
    const char *name = slot->parameter->name;
    int level = 0;
    for (const struct declared_type *type = &array->parameter->type; type && *name;
         type = type->item, level++)
        for (const char *at = type->length; at && *at; at += max64(word_length(at), 1))
            if (is_word(at, name))
                return level;
    return -1;
}
