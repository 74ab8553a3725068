#include "value/call.h"

#include "value/notation.h"

#include <string.h>

enum passing { VALUE, LETTERS, STRINGS, FLAT, LENGTH, WIDTH, ROW_LENGTHS, NOTHING, PASSINGS };

static enum passing passing_of(struct value entry) {
    static const char *const names[PASSINGS] = {"value",  "letters", "strings",     "flat",
                                                "length", "width",   "row-lengths", "nothing"};
    SCOPED_TEXT name = {0};
    add_letters(&name, entry.items[1]);
    enum passing passing = 0;
    while (passing < PASSINGS && strcmp(names[passing], text_string(&name)) != 0)
        passing++;
    return passing;
}

bool is_call_form(struct value form, const struct signature *signature) {
    if (form.kind != VALUE_LIST || !form.count)
        return false;
    for (int i = 1; i < form.count; i++) {
        struct value entry = form.items[i];
        if (entry.count < 2 || entry.count % 2 || entry.items[0].kind != VALUE_INTEGER ||
            (uint64_t)entry.items[0].integer >= (uint64_t)signature->count ||
            passing_of(entry) == PASSINGS)
            return false;
    }
    return true;
}

static int64_t width_of(struct value table) {
    return table.count ? table.items[0].count : 0;
}

/* Makes every innermost sequence of chars a string, or a list. */
static struct value with_chars_in(struct arena *arena, struct value value, enum value_kind kind) {
    if (!has_items(value))
        return value;
    bool holds_chars =
        value.kind == VALUE_STRING || (value.count && value.items[0].kind == VALUE_CHAR);
    struct value changed = new_sequence(arena, holds_chars ? kind : VALUE_LIST, value.count);
    for (int i = 0; i < value.count; i++)
        changed.items[i] = with_chars_in(arena, value.items[i], kind);
    return changed;
}

static struct value what_is_passed(struct arena *arena, struct value argument,
                                   enum passing passing) {
    struct value list = {VALUE_LIST};
    switch (passing) {
    case LETTERS:
    case STRINGS:
        return with_chars_in(arena, argument, passing == LETTERS ? VALUE_LIST : VALUE_STRING);
    case FLAT:
        for (int row = 0; row < argument.count; row++)
            for (int col = 0; col < argument.items[row].count; col++)
                ARENA_PUSH(arena, &list) = argument.items[row].items[col];
        return with_chars_in(arena, list, VALUE_STRING);
    case LENGTH:
    case WIDTH:
        return integer_value(passing == LENGTH ? argument.count : width_of(argument));
    case ROW_LENGTHS:
        for (int row = 0; row < argument.count; row++)
            ARENA_PUSH(arena, &list) = integer_value(argument.items[row].count);
        return list;
    case NOTHING:
        return (struct value){VALUE_NONE};
    default:
        return argument;
    }
}

static void write_opening(struct text *out, struct value opening, struct value value) {
    for (int i = 0; i < opening.count; i++)
        if (opening.items[i].integer == '#')
            text_format(out, "%" PRId64, width_of(value));
        else
            add_letters(out, opening.items[i]);
}

/* `pairs` holds `count` openings and closings, for this level and those within it. */
static void write_literal(struct text *out, struct value value, const struct value *pairs,
                          int count) {
    bool has_pair = pairs && count > 0, is_list = value.kind == VALUE_LIST;
    if (has_pair && value.kind == VALUE_BOOL) {
        add_letters(out, pairs[!value.integer]);
        return;
    }
    if (has_pair)
        write_opening(out, pairs[0], value);
    text_add(out, is_list && !has_pair ? "[" : "");
    if (value.kind == VALUE_CHAR)
        text_format(out, "'%s%c'", value.integer == '\'' || value.integer == '\\' ? "\\" : "",
                    (char)value.integer);
    else if (!is_list && value.kind != VALUE_NONE)
        write_value(out, value);
    for (int i = 0; is_list && i < value.count; i++) {
        text_add(out, i ? ", " : "");
        write_literal(out, value.items[i], has_pair ? pairs + 2 : NULL, count - 2);
    }
    text_add(out, is_list && !has_pair ? "]" : "");
    if (has_pair)
        add_letters(out, pairs[1]);
}

void write_call(struct text *out, struct value form, struct value arguments) {
    SCOPED_ARENA arena = {0};
    add_letters(out, form.items[0]);
    text_add_char(out, '(');
    for (int i = 0; form.count == 1 && i < arguments.count; i++) {
        text_add(out, i ? ", " : "");
        write_literal(out, arguments.items[i], NULL, 0);
    }
    for (int i = 1; i < form.count; i++) {
        struct value entry = form.items[i], argument = arguments.items[entry.items[0].integer];
        text_add(out, i > 1 ? ", " : "");
        write_literal(out, what_is_passed(&arena, argument, passing_of(entry)), entry.items + 2,
                      entry.count - 2);
    }
    text_add_char(out, ')');
}
