/* A case of a contest problem as JSON, under the names of its Input section. */
#include "problem/contest/contest.h"

#include "present/json.h"
#include "value/notation.h"

#include <string.h>

static bool has_field(const struct fields *line, const char *name) {
    for (int i = 0; i < line->count; i++)
        if (strcmp(line->items[i].name, name) == 0)
            return true;
    return false;
}

/* Where a loop has several kinds of line, a column is null on those that lack it. */
static void write_column(struct text *out, const struct field *loop, const struct field *field,
                         struct value arguments) {
    json_open(out, field->name, '[');
    for (int row = 0; row < arguments.items[loop->argument].count; row++) {
        text_add(out, row ? ", " : "");
        write_value(out, has_field(line_of_loop(loop, arguments, row), field->name)
                             ? value_in_row(field, arguments, row)
                             : (struct value){VALUE_NULL});
    }
    json_close(out, ']');
}

static void write_columns(struct text *out, const struct field *loop, struct value arguments) {
    for (const struct fields *line = loop->kinds.items;
         line && line < loop->kinds.items + loop->kinds.count; line++)
        for (const struct field *field = line->items; field && field < line->items + line->count;
             field++) {
            const struct fields *first = loop->kinds.items;
            while (!has_field(first, field->name))
                first++;
            if (first == line)
                write_column(out, loop, field, arguments);
        }
}

void write_contest_arguments(const struct problem *problem, struct text *out,
                             struct value arguments) {
    const struct fields *fields = &file_of(problem)->layout->fields;
    text_add_char(out, '{');
    for (const struct field *field = fields->items; field < fields->items + fields->count;
         field++) {
        write_columns(out, field, arguments);
        if (field->kinds.count)
            continue;
        json_key(out, field->name);
        write_value(out, arguments.items[field->argument]);
    }
    json_close(out, '}');
}
