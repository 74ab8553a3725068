/* Writing a case in a layout, and reading it back. */
#include "problem/file/layout.h"
#include "problem/file/typed.h"
#include "value/cursor.h"
#include "value/notation.h"

/* Leaves its last line open. Returns false if it has no lines at all, as an empty table has. */
static bool write_part(struct text *out, const struct layout *layout, int argument,
                       struct value value, struct type type) {
    bool has_line = depth_of(type) && layout->is_default;
    if (has_line)
        text_format(out, "%d", (int)value.count);
    if (spans_lines(layout, argument, type)) {
        for (int i = 0; i < value.count; i++) {
            size_t before = out->length;
            text_add(out, has_line ? "\n" : "");
            if (write_part(out, layout, argument, value.items[i], item_type(type)))
                has_line = true;
            else
                text_truncate(out, before);
        }
        return has_line;
    }
    text_add(out, has_line ? "\n" : "");
    for (int i = 0; i < (depth_of(type) ? value.count : 1); i++) {
        struct value item = depth_of(type) ? value.items[i] : value;
        text_add(out, i && !layout->needs_lines[argument] ? " " : "");
        if (item.kind == VALUE_STRING || item.kind == VALUE_CHAR)
            add_letters(out, item);
        else
            write_value(out, item);
    }
    return true;
}

/* The rows of an empty table are as short as they may be. */
static int64_t length_of(const struct layout *layout, const struct field *field,
                         struct value value) {
    for (int level = 0; level < field->level; level++) {
        if (!value.count)
            return layout->constraints->limits[field->argument].lengths[field->level].least;
        value = value.items[0];
    }
    return value.count;
}

struct value value_in_row(const struct field *field, struct value arguments, int row) {
    struct value value = arguments.items[field->argument].items[row];
    return field->column               ? value.items[field->column - 1]
           : field->level == THE_VALUE ? value
                                       : integer_value(value.count);
}

static struct type type_in_row(const struct layout *layout, const struct field *field) {
    struct type type = item_type(type_in(layout, field->argument));
    return field->column || field->level != THE_VALUE ? item_type(type) : type;
}

static void write_loop(struct text *out, const struct layout *layout, const struct field *loop,
                       struct value arguments) {
    for (int row = 0; row < arguments.items[loop->argument].count; row++) {
        const struct fields *line = line_of_loop(loop, arguments, row);
        text_add(out, line->tag ? line->tag : "");
        for (const struct field *field = line->items; field < line->items + line->count; field++) {
            struct value value = value_in_row(field, arguments, row);
            text_add(out, (line->tag || field > line->items) && (value.count || !has_items(value))
                              ? " "
                              : "");
            write_part(out, layout, field->argument, value, type_in_row(layout, field));
        }
        text_add_char(out, '\n');
    }
}

void write_laid_out(struct text *out, const struct layout *layout, struct value arguments) {
    for (const struct field *field = layout->fields.items;
         field < layout->fields.items + layout->fields.count; field++) {
        struct value value = arguments.items[field->argument];
        if (field->kinds.count) {
            write_loop(out, layout, field, arguments);
            continue;
        }
        if (field->level != THE_VALUE)
            text_format(out, "%" PRId64, length_of(layout, field, value));
        else if (!write_part(out, layout, field->argument, value, type_in(layout, field->argument)))
            continue;
        text_add_char(out, field->ends_line ? '\n' : ' ');
    }
}

/* ---- Reading ---- */

enum { UNKNOWN = -1 };

struct reader {
    struct arena *arena;
    const struct layout *layout;
    const char *at, *end;
    bool is_line_open; /* something on this line has been read */
    struct fault *fault;

    const struct field *field;
    struct value arguments;                        /* a partial case */
    int64_t lengths[MOST_PARAMETERS][MOST_LEVELS]; /* as the input states them, or UNKNOWN */
};

static bool is_at_line_end(struct reader *reader) {
    reader->at += strspn(reader->at, " \t");
    return !*reader->at || *reader->at == '\n';
}

static bool refuse_end(struct reader *reader) {
    return set_fault(reader->fault, reader->at - !*reader->at,
                     "the %s ends too soon; add what is missing of %s",
                     *reader->at ? "line" : "input", reader->field->name);
}

static bool close_line(struct reader *reader) {
    if (!reader->is_line_open)
        return true;
    if (!is_at_line_end(reader))
        return set_fault(reader->fault, reader->at,
                         "the line should end after %s; remove the rest, or correct the length",
                         reader->field->name);
    reader->at += *reader->at == '\n';
    reader->is_line_open = false;
    return true;
}

/* Blank lines are passed over wherever a word must come. */
static bool read_word(struct reader *reader, struct type type, struct value *value) {
    if (!reader->is_line_open)
        reader->at = skip_space(reader->at);
    reader->is_line_open = true;
    if (is_at_line_end(reader))
        return refuse_end(reader);
    const char *word = reader->at, *after = word;
    size_t length = element_of(type) == TYPE_CHAR ? 1 : strcspn(word, " \t\n");
    reader->at += length;
    if (element_of(type) == TYPE_CHAR || element_of(type) == TYPE_STRING) {
        *value = string_value(reader->arena, word, length);
        return conform_value(reader->arena, value, type);
    }
    return (read_value(reader->arena, &after, value, reader->fault) && after >= reader->at &&
            give_type(reader->arena, value, type)) ||
           set_fault(reader->fault, word, "'%.*s' cannot stand in %s; write a value %s",
                     (int)min64(quoted_length(word), (int64_t)length), word, reader->field->name,
                     describe_type(reader->arena, type));
}

static bool read_length(struct reader *reader, int64_t *length) {
    const char *start = skip_space(reader->at);
    struct value value = {0};
    if (!read_word(reader, (struct type){TYPE_INT}, &value))
        return false;
    *length = value.integer;
    return *length >= 0 || set_fault(reader->fault, start, "a length must be 0 or more");
}

static bool read_whole_line(struct reader *reader, struct type type, struct value *value) {
    const char *start = reader->at;
    if (!*start)
        return refuse_end(reader);
    reader->at += strcspn(start, "\n");
    reader->is_line_open = true;
    *value = string_value(reader->arena, start, (size_t)(reader->at - start));
    return conform_value(reader->arena, value, type) ||
           set_fault(reader->fault, start, "%s is a char; write one letter on this line",
                     reader->field->name);
}

/* An array of an unknown length takes the rest of the line. */
static bool read_words(struct reader *reader, struct type type, int64_t length,
                       struct value *value) {
    if (length == UNKNOWN && !*reader->at)
        return refuse_end(reader);
    /* An empty array has an empty line, which people often leave out if they have stated 0. */
    if (length == UNKNOWN || (length == 0 && is_at_line_end(reader)))
        reader->is_line_open = true;
    *value = (struct value){VALUE_LIST};
    const char *start = skip_space(reader->at);
    bool is_tree = type.stands_for == TYPE_TREE_NODE;
    while (length == UNKNOWN ? !is_at_line_end(reader) : value->count < length) {
        struct value *item = &ARENA_PUSH(reader->arena, value);
        if (is_tree && !is_at_line_end(reader) && is_word(reader->at, "null")) {
            *item = (struct value){VALUE_NULL};
            reader->at += strlen("null");
            reader->is_line_open = true;
        } else if (!read_word(reader, item_type(type), item)) {
            return false;
        }
    }
    return !is_tree || conform_value(reader->arena, value, (struct type){TYPE_TREE_NODE}) ||
           set_fault(reader->fault, start, "%s %s", reader->field->name,
                     describe_misfit(reader->arena, *value, (struct type){TYPE_TREE_NODE}));
}

/* Makes room for a list that is still to come, so that the constraints can see its length. */
static bool reserve(struct reader *reader, int64_t length, struct value *value, struct type type) {
    if (length > reader->end - reader->at + 1)
        return set_fault(reader->fault, reader->at - !*reader->at,
                         "the input ends too soon for a length of %" PRId64 "; correct %s", length,
                         reader->field->name);
    *value = new_sequence(reader->arena, kind_of(type), length);
    return true;
}

/* For a length that the input does not state, but the constraints tie to what it has stated. */
static bool find_length(struct reader *reader, struct slot slot, const char *at, int64_t *length) {
    struct range range = range_for(reader->layout->constraints, reader->arguments, slot);
    *length = range.least;
    return (range.least == range.most && range.least >= 0) ||
           set_fault(reader->fault, at,
                     "the length of %s does not follow from what comes before it; make that meet "
                     "the constraints",
                     reader->field->name);
}

static bool read_part(struct reader *reader, struct slot slot, struct type type,
                      struct value *value) {
    const struct layout *layout = reader->layout;
    bool needs_lines = layout->needs_lines[slot.argument];
    if (!depth_of(type))
        return needs_lines ? read_whole_line(reader, type, value) : read_word(reader, type, value);

    bool has_lines = spans_lines(layout, slot.argument, type);
    const char *start = reader->at - !*reader->at;
    int64_t length = reader->lengths[slot.argument][slot.depth];
    if (layout->is_default && !(read_length(reader, &length) && close_line(reader)))
        return false;
    if (length == UNKNOWN && (has_lines || !reader->field->ends_line) &&
        !find_length(reader, slot, start, &length))
        return false;
    if (!has_lines && !needs_lines)
        return read_words(reader, type, length, value);
    if (!has_lines)
        return read_whole_line(reader, type, value) &&
               (length == UNKNOWN || length == value->count ||
                set_fault(reader->fault, start, "write %" PRId64 " letters for %s, as stated",
                          length, reader->field->name));
    if (!reserve(reader, length, value, type))
        return false;
    for (int i = 0; i < value->count; i++) {
        struct slot inner = slot;
        inner.index[inner.depth++] = i;
        if (!read_part(reader, inner, item_type(type), &value->items[i]) || !close_line(reader))
            return false;
    }
    return true;
}

static bool has_length(struct value value, int level, int64_t length) {
    for (int i = 0; level && i < value.count; i++)
        if (!has_length(value.items[i], level - 1, length))
            return false;
    return level || value.kind == VALUE_NONE || value.count == length;
}

static bool read_field(struct reader *reader) {
    const struct field *field = reader->field;
    struct value *value = &reader->arguments.items[field->argument];
    struct type type = type_in(reader->layout, field->argument);
    int64_t *lengths = reader->lengths[field->argument];
    const char *start = reader->at - !*reader->at;
    if (field->level == THE_VALUE) {
        if (!read_part(reader, (struct slot){field->argument}, type, value))
            return false;
    } else if (!read_length(reader, &lengths[field->level]) ||
               (field->level == 0 && value->kind == VALUE_NONE &&
                !reserve(reader, lengths[0], value, type))) {
        return false;
    }
    for (int level = 0; level < MOST_LEVELS; level++)
        if (lengths[level] != UNKNOWN && !has_length(*value, level, lengths[level]))
            return set_fault(reader->fault, start,
                             "%s does not agree with the stated length of %" PRId64
                             "; correct one of them",
                             field->name, lengths[level]);
    return !field->ends_line || close_line(reader);
}

/* ---- Reading a loop ---- */

static struct slot slot_in_row(const struct field *field, int row) {
    return (struct slot){field->argument, field->column ? 2 : 1, {row, field->column - 1}};
}

/* Makes the field's column if this is the first that is seen of it. NULL at a fault. */
static struct value *place_in_row(struct reader *reader, const struct field *field, int64_t rows,
                                  int row) {
    struct value *column = &reader->arguments.items[field->argument];
    if (column->kind == VALUE_NONE &&
        !reserve(reader, rows, column, type_in(reader->layout, field->argument)))
        return NULL;
    struct value *value = &column->items[row];
    if (field->column && value->kind == VALUE_NONE)
        *value = new_sequence(reader->arena, VALUE_LIST,
                              reader->layout->constraints->limits[field->argument].lengths[1].most);
    return field->column ? &value->items[field->column - 1] : value;
}

/* A column that this kind of line lacks gets the simplest value that meets the rules. */
static void fill_unwritten(struct reader *reader, const struct field *field, int64_t rows,
                           int row) {
    const struct limits *limits = &reader->layout->constraints->limits[field->argument];
    struct value *value = place_in_row(reader, field, rows, row);
    struct type type = type_in_row(reader->layout, field);
    if (!value || value->kind != VALUE_NONE)
        return;
    if (type.kind == TYPE_LONG) {
        struct range range =
            range_for(reader->layout->constraints, reader->arguments, slot_in_row(field, row));
        *value =
            integer_value(limits->domain.choice_count ? limits->domain.choices[0] : range.least);
    } else if (type.kind == TYPE_FLOAT) {
        *value = float_value((limits->least_real + limits->most_real) / 2);
    } else {
        *value = new_sequence(reader->arena, VALUE_STRING, max64(limits->lengths[1].least, 1));
        for (int i = 0; i < value->count; i++)
            value->items[i] = char_value((char)limits->domain.choices[0]);
        conform_value(reader->arena, value, type);
    }
}

static const struct fields *read_kind(struct reader *reader, const struct field *loop, int row) {
    const char *start = skip_space(reader->at);
    for (int kind = 0; kind < loop->kinds.count; kind++) {
        const char *tag = loop->kinds.items[kind].tag;
        if (tag && !(starts_with(start, tag) && is_space(start[strlen(tag)])))
            continue;
        if (tag) {
            reader->at = start + strlen(tag);
            reader->is_line_open = true;
            reader->arguments.items[loop->argument].items[row] = integer_value(kind);
        }
        return &loop->kinds.items[kind];
    }
    set_fault(reader->fault, start - !*start,
              "a line is missing here, or is of no kind that the Input has");
    return NULL;
}

static bool read_row(struct reader *reader, const struct field *loop, int64_t rows, int row) {
    const struct fields *line = read_kind(reader, loop, row);
    for (int i = 0; line && i < line->count; i++) {
        const struct field *field = reader->field = &line->items[i];
        struct value *value = place_in_row(reader, field, rows, row);
        if (!value || !(field->level == THE_VALUE
                            ? read_part(reader, slot_in_row(field, row),
                                        type_in_row(reader->layout, field), value)
                            : read_length(reader, &reader->lengths[field->argument][1])))
            return false;
    }
    for (int kind = 0; line && line->tag && kind < loop->kinds.count; kind++)
        for (int i = 0; i < loop->kinds.items[kind].count; i++)
            fill_unwritten(reader, &loop->kinds.items[kind].items[i], rows, row);
    return line && close_line(reader);
}

static bool read_loop(struct reader *reader) {
    const struct field *loop = reader->field;
    int64_t rows;
    if (!find_length(reader, (struct slot){loop->argument}, reader->at - !*reader->at, &rows) ||
        !reserve(reader, rows, &reader->arguments.items[loop->argument],
                 type_in(reader->layout, loop->argument)))
        return false;
    for (int row = 0; row < rows; row++)
        if (!read_row(reader, loop, rows, row))
            return false;
    for (int kind = 0; !rows && kind < loop->kinds.count; kind++)
        for (int i = 0; i < loop->kinds.items[kind].count; i++)
            reader->arguments.items[loop->kinds.items[kind].items[i].argument].kind = VALUE_LIST;
    reader->field = loop;
    return true;
}

static bool read_case(struct reader *reader) {
    const struct layout *layout = reader->layout;
    reader->arguments =
        new_sequence(reader->arena, VALUE_LIST, layout->constraints->signature->count);
    for (int i = 0; i < MOST_PARAMETERS; i++)
        for (int level = 0; level < MOST_LEVELS; level++)
            reader->lengths[i][level] = UNKNOWN;
    for (reader->field = layout->fields.items;
         reader->field < layout->fields.items + layout->fields.count; reader->field++)
        if (!(reader->field->kinds.count ? read_loop : read_field)(reader))
            return false;
    reader->arguments.count = layout->constraints->declared->count;
    return true;
}

bool read_laid_out(struct arena *arena, const struct layout *layout, const char *text,
                   struct cases *cases, struct fault *fault) {
    struct reader reader = {arena, layout, text, text + strlen(text), false, fault};
    const char *blank_from = reader.end;
    while (blank_from > text && is_space(blank_from[-1]))
        blank_from--;
    for (const char *start = text; *start; start = reader.at) {
        /* Blank lines at the end are a case only where the layout can make one of them. */
        if (!read_case(&reader))
            return start >= blank_from;
        if (reader.at == start)
            return set_fault(fault, start, "this problem's input is empty; remove this text");
        ARENA_PUSH(arena, cases) = (struct test_case){reader.arguments, .shape = "given"};
    }
    return true;
}
