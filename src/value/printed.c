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
        write_words(out, has_rows ? value.items[i] : value);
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

static bool read_span(struct arena *arena, struct span span, struct type type, bool is_whole,
                      struct value *value) {
    span = without_trailing_space(span);
    if (is_array(type)) {
        struct type item = item_type(type);
        bool by_line = is_whole && levels_of(item);
        for (*value = (struct value){VALUE_LIST}; span.at < span.end;)
            if (!read_span(arena, take_item(&span, item, by_line), item, false,
                           &ARENA_PUSH(arena, value)))
                return false;
        return true;
    }
    if (type.kind == TYPE_STRING || type.kind == TYPE_CHAR) {
        *value = string_value(arena, span.at, (size_t)(span.end - span.at));
        return conform_value(arena, value, type);
    }
    struct fault fault;
    return span.at < span.end && read_value(arena, &span.at, value, &fault) &&
           span.at >= span.end && conform_value(arena, value, type);
}

bool read_printed(struct arena *arena, const char *text, struct type type, struct value *value) {
    return read_span(arena, (struct span){text, text + strlen(text)}, type, true, value);
}
