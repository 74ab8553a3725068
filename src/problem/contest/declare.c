/* From the names of a contest's input to the arguments of a function. */
#include "problem/constraints/phrases.h"
#include "problem/contest/format.h"
#include "value/cursor.h"

#include <math.h>
#include <stdlib.h>

/* ---- Types ---- */

/* The number there is no fractional bound if it is a factor, as in 1.5 * n or 1.5 * 10^5, or if an
 * exponent makes it whole, as in 2.5e5. */
static bool is_fraction(const char *at, const char *previous) {
    char *end;
    if (!is_digit(*at) || at[word_length(at)] != '.' || !is_digit(at[word_length(at) + 1]))
        return false;
    double number = strtod(at, &end);
    bool has_exponent = strcspn(at, "eE") < (size_t)(end - at);
    const char *next = skip_space(end);
    bool is_factor = *previous == '*' || take(&next, "*");
    bool is_scaled_down = take(&next, "10") && take(&next, "^") && next[*next == '('] == '-';
    return (!is_factor || is_scaled_down) && !(has_exponent && number == floor(number));
}

/* Moves past the indices in brackets after a name, and counts them with those of its subscript. */
static int take_indices(const char **at, const char *subscript) {
    int count = !subscript ? 0 : strchr(subscript, ',') ? 2 : 1;
    for (; **at == '['; count++)
        *at = after_brackets(*at);
    return count;
}

/* What one rule, which ends at a semicolon or the end, shows of the names in it. In
 * 0.0 <= x <= n, n stays whole if another rule has just whole numbers for its bounds. */
static const char *learn_types(struct format *format, const char *at, bool sets_types) {
    struct input_name *seen[MOST_INPUT_NAMES];
    int count = 0, numbers = 0;
    bool has_verb = false, has_quote = false, is_word_rule = false, has_point = false;
    bool is_about_others = false; /* as the k of count(s[i] == 'a') <= k is */
    for (const char *previous = "", *start; *at && *at != ';';
         previous = is_space(*start) ? previous : start) {
        const char *subscript;
        start = at;
        struct input_name *name = take_input_name(format, &at, &subscript);
        int indices = name ? take_indices(&at, subscript) : 0;
        if (name && !has_verb && count < MOST_INPUT_NAMES) {
            seen[count++] = name;
            is_word_rule |= indices > depth_of_name(name);
        }
        if (name)
            continue;
        is_word_rule |= after_words(at, "consists|matches") != NULL;
        has_verb |= after_words(at, "is|in|consists|matches") != NULL;
        has_quote |= *at == '"' || *at == '\'' || is_word(at, "matches");
        has_point |= is_fraction(at, previous);
        numbers += is_digit(*at) && strchr("<=>-", *previous);
        is_about_others |= after_words(at, "count|result|or") && !has_verb;
        at = after_token(at);
    }
    for (int i = 0; i < count && !is_about_others; i++)
        if (!sets_types)
            seen[i]->has_whole_bounds |= !has_point && numbers >= 2;
        else if (has_quote && seen[i]->element != TYPE_STRING)
            seen[i]->element = is_word_rule ? TYPE_STRING : TYPE_CHAR;
        else if (has_point && seen[i]->element == TYPE_LONG &&
                 (count == 1 || !seen[i]->has_whole_bounds))
            seen[i]->element = TYPE_FLOAT;
    return at + (*at == ';');
}

/* A number that counts something is whole, whatever it is compared with. */
static void keep_lengths_whole(struct format *format, const char *length) {
    for (const char *at = length ? length : ""; *at; at = after_token(at)) {
        struct input_name *name = find_input_name(format, at, word_length(at));
        if (name)
            name->element = TYPE_LONG;
    }
}

/* ---- Arguments ---- */

static void add_line(struct format *format, const struct input_name *name, const char *text) {
    ARENA_PUSH(format->arena, &format->lines) = (struct sourced_line){text, name->at};
}

/* Returns the new argument, or -1 at a fault. */
static int add_argument(struct format *format, const struct input_name *name) {
    enum { MOST_ARGUMENTS = MOST_PARAMETERS - 2 };
    struct arena *arena = format->arena;
    struct type type = {name->element};
    for (int level = 0; level < depth_of_name(name); level++)
        type = array_of(arena, type);
    bool is_too_deep = format->cases.name && levels_of(type) == MOST_LEVELS;
    if (format->signature.count == MOST_ARGUMENTS || is_too_deep) {
        set_fault(format->fault, name->at,
                  is_too_deep
                      ? "a table of words cannot come in each of several cases; describe one case"
                      : "the Input may have 10 names at most; make some into one array");
        return -1;
    }
    const char *item = name->formal;
    for (int level = 0; level < levels_of(type); level++) {
        const char *length = level == depth_of(type) ? NULL
                             : name->lines && !level ? name->lines
                                                     : name->length;
        const struct input_name *count =
            length ? find_input_name(format, length, strlen(length)) : NULL;
        if (!count || count->counts != name)
            add_line(format, name,
                     arena_format(arena, "%s.length %s %s", item, length ? "==" : ">=",
                                  length ? translate_rule(format, length) : "1"));
        item = arena_format(arena, "%s[%c]", item, 'i' + level);
    }
    format->signature.parameters[format->signature.count] = (struct parameter){name->formal, type};
    return format->signature.count++;
}

/* Makes one table of the columns in a tuple such as (u, v), if one starts there. */
static bool join_columns(struct format *format, const char *at) {
    struct input_name *columns[MOST_INPUT_NAMES];
    int count = 0;
    const char *subscript;
    do {
        at = skip_space(at + 1);
        struct input_name *name = columns[count++] = take_input_name(format, &at, &subscript);
        take(&at, "[i]");
        if (!name || !name->loop || name->loop != columns[0]->loop || name->length ||
            name->counts || name->column || name->element != columns[0]->element ||
            name->element > TYPE_FLOAT)
            return true;
    } while (*at == ',' && count < MOST_INPUT_NAMES);
    if (count < 2 || (*at != ')' && *at != ']'))
        return true;
    SCOPED_TEXT joined = {0};
    SCOPED_TEXT listed = {0};
    for (int i = 0; i < count; i++) {
        text_format(&joined, "%s%s", i ? "_and_" : "", columns[i]->name);
        text_format(&listed, "%s%s", i ? ", " : "", columns[i]->formal);
    }
    struct input_name table = *columns[0];
    table.name = table.formal = arena_text(format->arena, &joined);
    table.length = arena_format(format->arena, "%d", count);
    int argument = add_argument(format, &table);
    add_line(format, &table, arena_format(format->arena, "%s[i] = [%s]", table.name, listed.bytes));
    for (int i = 0; i < count; i++) {
        columns[i]->argument = argument;
        columns[i]->column = i + 1;
    }
    return argument >= 0;
}

static bool join_tuples(struct format *format, const char *text) {
    for (const char *at = text; *at; at = after_token(at))
        if ((*at == '(' || *at == '[') && (at == text || !is_word_char(at[-1])) &&
            !join_columns(format, at))
            return false;
    return true;
}

static bool place_fields(struct format *format, struct fields *fields) {
    for (int place = 0; place < fields->count; place++) {
        struct field *field = &fields->items[place];
        for (int i = 0; i < field->kinds.count; i++)
            place_fields(format, &field->kinds.items[i]);
        if (field->kinds.count > 1) {
            const char *name = arena_format(format->arena, "kind_%d", place);
            struct input_name kind = {name, format->names->at, name, .lines = field->length,
                                      .element = TYPE_LONG};
            add_line(format, &kind,
                     arena_format(format->arena, "0 <= %s[i] < %d", kind.name, field->kinds.count));
            if ((field->argument = add_argument(format, &kind)) < 0)
                return false;
        } else if (field->kinds.count) {
            field->argument = field->kinds.items->items->argument;
        } else {
            const struct input_name *name =
                find_input_name(format, field->name, strlen(field->name));
            field->argument = (name->counts ? name->counts : name)->argument;
            field->level = name->counts ? 1 : THE_VALUE;
            field->column = name->column;
        }
    }
    return true;
}

bool declare_names(struct format *format, struct sourced_lines constraints) {
    struct input_name *end = format->names + format->count;
    for (struct input_name *name = format->names; name < end; name++)
        name->element = TYPE_LONG;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < constraints.count; i++)
            for (const char *at = constraints.items[i].text; *at;)
                at = learn_types(format, at, pass > 0);
    for (struct input_name *name = format->names; name < end; name++) {
        keep_lengths_whole(format, name->length);
        keep_lengths_whole(format, name->lines);
    }
    format->signature = (struct signature){{"solve"}, .result = {TYPE_STRING}, .changed = RETURNS};
    /* Numbers come first, since the lengths of a table may speak of them. */
    for (struct input_name *name = format->names; name < end; name++)
        if (!name->loop && (name->argument = add_argument(format, name)) < 0)
            return false;
    for (int i = 0; i < constraints.count; i++)
        if (!join_tuples(format, constraints.items[i].text))
            return false;
    for (struct input_name *name = format->names; name < end; name++)
        if (name->loop && !name->column && !name->counts &&
            (name->argument = add_argument(format, name)) < 0)
            return false;
    return place_fields(format, &format->layout->fields);
}
