#include "value/value.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

struct value new_sequence(struct arena *arena, enum value_kind kind, int64_t count) {
    return (struct value){kind, (int32_t)count, .items = ARENA_NEW(arena, struct value, count)};
}

struct value string_value(struct arena *arena, const char *bytes, size_t count) {
    struct value string = new_sequence(arena, VALUE_STRING, (int64_t)count);
    for (size_t i = 0; i < count; i++)
        string.items[i] = char_value(bytes[i]);
    return string;
}

struct value copy_value(struct arena *arena, struct value value) {
    if (!has_items(value))
        return value;
    struct value copy = new_sequence(arena, value.kind, value.count);
    for (int i = 0; i < value.count; i++)
        copy.items[i] = copy_value(arena, value.items[i]);
    return copy;
}

void add_letters(struct text *out, struct value value) {
    if (value.kind == VALUE_CHAR)
        text_add_char(out, (char)value.integer);
    if (value.kind == VALUE_NAME)
        text_add(out, value.name);
    for (int i = 0; i < value.count; i++)
        add_letters(out, value.items[i]);
}

const char *letters_of(struct arena *arena, struct value value) {
    SCOPED_TEXT letters = {0};
    add_letters(&letters, value);
    return arena_text(arena, &letters);
}

int64_t count_cells(struct value value) {
    if (!value.count || value.kind == VALUE_STRING)
        return 1 + value.count;
    int64_t cells = 1;
    for (int i = 0; i < value.count; i++)
        cells += value.items[i].count ? count_cells(value.items[i]) : 1;
    return cells;
}

int compare_values(struct value a, struct value b) {
    if (a.kind != b.kind)
        return ORDER(a.kind, b.kind);
    if (a.kind == VALUE_FLOAT)
        return ORDER(a.real, b.real);
    if (a.kind == VALUE_NAME)
        return ORDER(strcmp(a.name, b.name), 0);
    if (!has_items(a))
        return ORDER(a.integer, b.integer);
    int order = ORDER(a.count, b.count);
    for (int i = 0; !order && i < a.count; i++)
        order = compare_values(a.items[i], b.items[i]);
    return order;
}

int compare_as_dictionary(struct value a, struct value b) {
    if (!has_items(a) || !has_items(b))
        return compare_values(a, b);
    int order = 0;
    for (int i = 0; !order && i < a.count && i < b.count; i++)
        order = compare_as_dictionary(a.items[i], b.items[i]);
    return order ? order : ORDER(a.count, b.count);
}

bool values_agree(struct value a, struct value b) {
    const double tolerance = 1e-6;
    if (a.kind != b.kind || a.count != b.count)
        return false;
    if (a.kind == VALUE_FLOAT)
        return a.real == b.real ||
               fabs(a.real - b.real) <= tolerance * fmax(1, fmin(fabs(a.real), fabs(b.real)));
    if (!has_items(a))
        return compare_values(a, b) == 0;
    for (int i = 0; i < a.count; i++)
        if (!values_agree(a.items[i], b.items[i]))
            return false;
    return true;
}

uint64_t hash_value(struct value value) {
    struct random mixer = {has_items(value) ? (uint64_t)value.count : (uint64_t)value.integer};
    mixer.state ^= (uint64_t)value.kind << 56;
    for (int i = 0; i < value.count; i++)
        mixer.state = random_bits(&mixer) ^ hash_value(value.items[i]);
    return random_bits(&mixer);
}
