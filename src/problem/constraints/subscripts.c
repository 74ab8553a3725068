/* The names that contest sites give to items: a_i for a[i], and the ui and vi of a line such as
 * "edges[i] = [ui, vi]". */
#include "problem/constraints/reader.h"

static struct term *column_of(struct reader *reader, const struct named_row *row, int column) {
    struct term *item = item_of(reader, row->place);
    item->place.index[row->place->place.depth] = (struct index){NO_VARIABLE, column};
    return item;
}

static struct term *column_named(struct reader *reader, const char *name) {
    for (int i = 0; i < reader->rows.count; i++)
        for (int column = 0; column < reader->rows.items[i].names.count; column++)
            if (strcmp(reader->rows.items[i].names.items[column], name) == 0)
                return column_of(reader, &reader->rows.items[i], column);
    return NULL;
}

/* Copying from a web page makes "ai" of a_i. A longer name that ends in i is likelier a word. */
static bool is_subscripted(const char *name, const char *array) {
    if (!starts_with(name, array))
        return false;
    const char *rest = name + strlen(array);
    return strcmp(rest, "_i") == 0 || (!array[1] && strcmp(rest, "i") == 0);
}

struct term *item_named(struct reader *reader, const char *name) {
    struct term *item = column_named(reader, name);
    for (int i = 0; !item && i < reader->signature->count; i++) {
        struct term whole = {TERM_PLACE, .place = {i}};
        if (is_sequence(reader, &whole) &&
            is_subscripted(name, reader->signature->parameters[i].name))
            item = item_of(reader, &whole);
    }
    return item;
}

bool is_naming_columns(const struct reader *reader) {
    const char *sign = strrchr(reader->formal.text, '=');
    return sign && *skip_space(sign + 1) == '[' && !strpbrk(reader->formal.text, "'\"");
}

static bool read_column_name(struct reader *reader, struct named_row *row) {
    const char *at = reader->at;
    const char *name = arena_bytes(reader->arena, at, word_length(at));
    if (!*name || is_digit(*name) || strcmp(name, "i") == 0 || strcmp(name, "j") == 0 ||
        argument_at(reader, at) >= 0 || column_named(reader, name))
        return REFUSE(reader, at, "each column needs a new name");
    ARENA_PUSH(reader->arena, &row->names) = name;
    reader->terms++;
    return take(&reader->at, name);
}

bool read_column_names(struct reader *reader) {
    struct term *place = read_term(reader);
    if (!place)
        return false;
    if (place->kind == TERM_NAME)
        return refuse_unknown_name(reader, place->at, place->name);
    if (!is_sequence(reader, place) || !is_general_place(place))
        return set_fault(reader->fault, place->at,
                         "only an array or each row of a table has columns to name");
    if (!take_words(reader, "==|=") || !take(&reader->at, "["))
        return refuse_line(reader);
    struct named_row *row = &ARENA_PUSH(reader->arena, &reader->rows);
    *row = (struct named_row){place};
    do {
        if (!read_column_name(reader, row))
            return false;
    } while (take(&reader->at, ","));
    if (!take(&reader->at, "]") || *reader->at)
        return refuse_line(reader);

    struct term *length = new_term(reader, *place);
    length->place.is_length = true;
    struct term width = {TERM_CONSTANT, place->at, .constant = whole_number(row->names.count)};
    return add_rule(reader, length, EQUAL, new_term(reader, width));
}

static bool take_names(const char **at, const struct named_row *row) {
    for (int column = 0; column < row->names.count; column++)
        if ((column && !take(at, ",")) || !take(at, row->names.items[column]))
            return false;
    return take(at, "]");
}

struct term *read_named_row(struct reader *reader) {
    for (int i = 0; i < reader->rows.count; i++) {
        const char *at = skip_space(reader->at + 1);
        if (!take_names(&at, &reader->rows.items[i]))
            continue;
        struct term *row = new_term(reader, *reader->rows.items[i].place);
        row->at = source_of(reader, reader->at);
        reader->at = at;
        return row;
    }
    REFUSE(reader, reader->at,
           "this is not a whole row; name all its columns on a line of their own, and test only "
           "some of them in a Valid section");
    return NULL;
}
