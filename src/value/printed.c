/* Values as the words that a program prints. */
#include "value/cursor.h"
#include "value/notation.h"

static void write_words(struct text *out, struct value value) {
    if (value.kind == VALUE_STRING || value.kind == VALUE_CHAR)
        add_letters(out, value);
    else if (value.kind != VALUE_LIST)
        write_value(out, value);
    for (int i = 0; value.kind == VALUE_LIST && i < value.count; i++) {
        text_add(out, i ? " " : "");
        write_words(out, value.items[i]);
    }
}

void write_printed(struct text *out, struct value value) {
    bool has_rows = value.kind == VALUE_LIST && value.count && has_items(value.items[0]);
    for (int i = 0; i < (has_rows ? value.count : 1); i++) {
        struct value row = has_rows ? value.items[i] : value;
        /* Words could not show where the rows of a table on one line end. */
        (row.count && row.items[0].kind == VALUE_LIST ? write_value : write_words)(out, row);
        text_add_char(out, '\n');
    }
}

/* A part of what was printed. */
struct span {
    const char *at, *end;
};

static struct span without_trailing_space(struct span span) {
    while (span.end > span.at && is_space(span.end[-1]))
        span.end--;
    return span;
}

/* Cuts off the next line, word or letter, whichever an item of that type is. */
static struct span take_item(struct span *rest, struct type type, bool is_line) {
    while (!is_line && rest->at < rest->end && is_space(*rest->at))
        rest->at++;
    struct span item = {rest->at, rest->at};
    while (item.end < rest->end && (is_line ? *item.end != '\n' : !is_space(*item.end)) &&
           !(kind_of(type) == VALUE_CHAR && item.end > item.at))
        item.end++;
    rest->at = item.end + (is_line && item.end < rest->end);
    return item;
}

static bool read_span(struct arena *arena, struct span span, struct type type, bool keeps_spaces,
                      struct value *value) {
    const char *end = span.end;
    span = without_trailing_space(span);
    while (keeps_spaces && !is_array(type) && span.end < end && *span.end == ' ')
        span.end++;
    bool is_table = depth_of(type) + has_nodes(type) > 1;
    if (kind_of(type) == VALUE_LIST && (!is_table || span.at == span.end)) {
        for (*value = (struct value){VALUE_LIST}; span.at < span.end;) {
            struct span word = take_item(&span, item_type(type), false);
            struct value *item = &ARENA_PUSH(arena, value);
            if (is_node(type) && word.end - word.at == 4 && starts_with(word.at, "null"))
                *item = (struct value){VALUE_NULL};
            else if (!read_span(arena, word, item_type(type), false, item))
                return false;
        }
        return !is_node(type) || conform_value(arena, value, type);
    }
    if (type.kind == TYPE_STRING || type.kind == TYPE_CHAR) {
        *value = string_value(arena, span.at, (size_t)(span.end - span.at));
        return conform_value(arena, value, type);
    }
    struct fault fault;
    return span.at < span.end && read_value(arena, &span.at, value, &fault) &&
           span.at >= span.end && conform_value(arena, value, type);
}

static bool ends_in_space(struct value value) {
    for (int i = 0; value.kind == VALUE_LIST && i < value.count; i++)
        if (ends_in_space(value.items[i]))
            return true;
    value = value.kind == VALUE_STRING && value.count ? value.items[value.count - 1] : value;
    return value.kind == VALUE_CHAR && value.integer == ' ';
}

/* How many lines to read, blank ones included. Output that lacks its last line end cannot show a
 * last line that is empty. */
static int64_t count_lines(const char *text, struct value like, bool is_in_order) {
    const char *start = text;
    int64_t ends = 0, empty = 0;
    for (; *text; text++)
        ends += *text == '\n';
    for (int i = 0; i < like.count; i++)
        empty += !like.items[i].count || ends_in_space(like.items[i]);
    bool may_lack_end = is_in_order && like.count && !like.items[like.count - 1].count;
    return empty ? min64(like.count, ends + (may_lack_end || (text > start && text[-1] != '\n')))
                 : 0;
}

bool read_printed_like(struct arena *arena, const char *text, struct type type, struct value like,
                       bool is_in_order, struct value *value) {
    struct span rest = {text, text + strlen(text)};
    bool keeps_spaces = ends_in_space(like);
    if (!is_array(type) || !levels_of(item_type(type)))
        return read_span(arena, rest, type, keeps_spaces, value);
    const char *last_word_end = without_trailing_space(rest).end;
    int64_t lines = count_lines(text, like, is_in_order);
    for (*value = (struct value){VALUE_LIST}; rest.at < last_word_end || value->count < lines;)
        if (!read_span(arena, take_item(&rest, item_type(type), true), item_type(type),
                       keeps_spaces, &ARENA_PUSH(arena, value)))
            return false;
    return true;
}

bool read_printed(struct arena *arena, const char *text, struct type type, struct value *value) {
    return read_printed_like(arena, text, type, (struct value){VALUE_NONE}, true, value);
}
