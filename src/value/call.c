#include "value/call.h"

#include "value/fit.h"
#include "value/notation.h"

#include <string.h>

enum writing { VALUE, LETTERS, STRINGS, FLAT, LENGTH, WIDTH, ROW_LENGTHS, NOTHING, WRITINGS };

static const char *const writing_names[WRITINGS] = {"value",  "letters", "strings",     "flat",
                                                    "length", "width",   "row-lengths", "nothing"};

static const enum writing writing_for[] = {[PASS_NOTHING] = NOTHING,
                                           [PASS_VALUE] = VALUE,
                                           [PASS_FLAT] = FLAT,
                                           [PASS_LENGTH] = LENGTH,
                                           [PASS_WIDTH] = WIDTH,
                                           [PASS_ROW_LENGTHS] = ROW_LENGTHS,
                                           [PASS_RESULT_LENGTH] = NOTHING,
                                           [PASS_RESULT_ROW_LENGTHS] = NOTHING};

static enum writing writing_of(struct value entry) {
    SCOPED_TEXT name = {0};
    add_letters(&name, entry.items[1]);
    enum writing writing = 0;
    while (writing < WRITINGS && strcmp(writing_names[writing], text_string(&name)) != 0)
        writing++;
    return writing;
}

bool is_call_form(struct value form, const struct signature *signature) {
    if (form.kind != VALUE_LIST || !form.count)
        return false;
    for (int i = 1; i < form.count; i++) {
        struct value entry = form.items[i];
        if (entry.count < 2 || entry.count % 2 || entry.items[0].kind != VALUE_INTEGER ||
            (uint64_t)entry.items[0].integer >= (uint64_t)signature->count ||
            writing_of(entry) == WRITINGS)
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
                                   enum writing writing) {
    struct value list = {VALUE_LIST};
    switch (writing) {
    case LETTERS:
    case STRINGS:
        return with_chars_in(arena, argument, writing == LETTERS ? VALUE_LIST : VALUE_STRING);
    case FLAT:
        for (int row = 0; row < argument.count; row++)
            for (int col = 0; col < argument.items[row].count; col++)
                ARENA_PUSH(arena, &list) = argument.items[row].items[col];
        return with_chars_in(arena, list, VALUE_STRING);
    case LENGTH:
    case WIDTH:
        return integer_value(writing == LENGTH ? argument.count : width_of(argument));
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
        write_literal(out, what_is_passed(&arena, argument, writing_of(entry)), entry.items + 2,
                      entry.count - 2);
    }
    text_add_char(out, ')');
}

/* ---- From a binding ---- */

static bool is_text(const struct declared_type *type) {
    return type->kind == DECLARED_STRING || type->kind == DECLARED_BUFFER;
}

/* Whatever has no conversion to the declared type stays as it is, since that may be just a hint. */
static struct value in_shape_of(struct arena *arena, struct value value,
                                const struct declared_type *type) {
    bool is_integer = type->kind == DECLARED_INT || type->kind == DECLARED_LONG;
    if (value.kind == VALUE_BOOL && (is_integer || type->kind == DECLARED_BYTE))
        value.kind = VALUE_INTEGER;
    if (type->kind == DECLARED_BOOL)
        conform_value(arena, &value, (struct type){TYPE_BOOL});
    if (!has_items(value) || !(is_text(type) || has_declared_items(type)) ||
        (value.kind == VALUE_STRING && type->kind != DECLARED_SEQUENCE))
        return value;
    struct value shaped = new_sequence(arena, VALUE_LIST, value.count);
    for (int i = 0; i < value.count; i++)
        shaped.items[i] = in_shape_of(arena, value.items[i], declared_item(type));
    shaped.kind = is_text(type) ? VALUE_STRING : VALUE_LIST;
    return shaped;
}

/* The slot's type, or an unknown one if it is a hint that does not fit. */
static const struct declared_type *type_of(const struct binding *binding,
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
        enum writing writing = writing_for[slot->passing];
        struct value passed = writing == NOTHING
                                  ? integer_value(0)
                                  : what_is_passed(arena, arguments.items[slot->argument], writing);
        bound.items[i] = in_shape_of(arena, passed, type_of(binding, slot));
    }
    return bound;
}

const char *refusal_of_case(const struct binding *binding, struct value arguments) {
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
    if (binding->answer == RETURNS)
        return with_letters_joined(arena, answer, &binding->function->result, type);
    const struct bound_parameter *slot = &binding->slots[binding->answer];
    struct value table = arguments.items[slot->argument];
    if (slot->passing != PASS_FLAT || answer.count != table.count * width_of(table))
        return with_letters_joined(arena, answer, type_of(binding, slot), type);
    struct value rows = new_sequence(arena, VALUE_LIST, table.count);
    for (int row = 0; row < table.count; row++) {
        struct value cut = {answer.kind, (int32_t)width_of(table),
                            .items = answer.count ? answer.items + row * width_of(table) : NULL};
        rows.items[row] = with_letters_joined(arena, cut, &slot->parameter->type, item_type(type));
    }
    return rows;
}

static struct value text_value(struct arena *arena, const char *text) {
    return string_value(arena, text, strlen(text));
}

/* The type of what the slot gets. */
static struct type passed_type(struct arena *arena, const struct binding *binding,
                               const struct bound_parameter *slot) {
    struct type type = binding->signature->parameters[slot->argument].type, size = {TYPE_INT};
    return slot->passing == PASS_VALUE         ? type
           : slot->passing == PASS_FLAT        ? item_type(type)
           : slot->passing == PASS_ROW_LENGTHS ? array_of(arena, size)
                                               : size;
}

struct value bound_types(struct arena *arena, const struct binding *binding) {
    struct value types = new_sequence(arena, VALUE_LIST, binding->count);
    for (int i = 0; i < binding->count; i++) {
        SCOPED_TEXT descriptor = {0};
        write_type(&descriptor, passed_type(arena, binding, &binding->slots[i]));
        types.items[i] = text_value(arena, text_string(&descriptor));
    }
    return types;
}

static struct value entry_for(struct arena *arena, const struct binding *binding,
                              const struct bound_parameter *slot, literal_style *style) {
    static const enum declared_kind usual[] = {DECLARED_INT,     DECLARED_LONG,   DECLARED_FLOAT,
                                               DECLARED_BOOL,    DECLARED_LETTER, DECLARED_STRING,
                                               DECLARED_SEQUENCE};
    struct type type = passed_type(arena, binding, slot);
    struct level level = {type_of(binding, slot), NULL, element_of(type), slot, binding};
    enum writing writing = writing_for[slot->passing];
    struct value entry = {VALUE_LIST};
    ARENA_PUSH(arena, &entry) = integer_value(slot->argument);
    ARENA_PUSH(arena, &entry) = entry; /* replaced below */
    for (;;
         type = item_type(type), level.outer = level.type, level.type = declared_item(level.type)) {
        if (level.type->kind == DECLARED_UNKNOWN) {
            struct declared_type *assumed = ARENA_NEW(arena, struct declared_type, 1);
            *assumed = (struct declared_type){usual[type.kind], level.type->spelling};
            level.type = assumed;
        }
        level.is_letter = type.kind == TYPE_CHAR;
        struct literal literal = style ? style(arena, &level) : (struct literal){0};
        bool has_letters = levels_of(type) == 1 && item_type(type).kind == TYPE_CHAR;
        bool is_quoted = has_letters && (is_text(level.type) || literal.is_quoted);
        bool is_list = levels_of(type) && !is_quoted;
        if (has_letters && writing == VALUE)
            writing = is_quoted ? STRINGS : LETTERS;
        /* A flat table of letters is always written as a string. */
        is_list &= !(has_letters && writing == FLAT);
        if (literal.opening || is_list) {
            ARENA_PUSH(arena, &entry) = text_value(arena, literal.opening ? literal.opening : "[");
            ARENA_PUSH(arena, &entry) = text_value(arena, literal.opening ? literal.closing : "]");
        }
        if (!is_list)
            break;
    }
    entry.items[1] = text_value(arena, writing_names[writing]);
    return entry;
}

struct value call_form_of(struct arena *arena, const struct binding *binding,
                          literal_style *style) {
    struct value form = new_sequence(arena, VALUE_LIST, 1 + binding->count);
    form.items[0] = text_value(arena, binding->function->callee);
    for (int i = 0; i < binding->count; i++)
        form.items[1 + i] = entry_for(arena, binding, &binding->slots[i], style);
    return form;
}
