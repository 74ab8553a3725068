/* Reading the Input section of a contest problem. */
#include "problem/contest/format.h"

#include "problem/constraints/phrases.h"
#include "value/cursor.h"

struct input_name *find_input_name(struct format *format, const char *at, size_t length) {
    for (struct input_name *name = format->names; name < format->names + format->count; name++)
        if (strlen(name->name) == length && memcmp(name->name, at, length) == 0)
            return name;
    return NULL;
}

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \t,");
}

static const char *trimmed_text(struct arena *arena, const char *start, const char *end) {
    struct line line = trimmed((struct line){PROSE, start, end});
    return arena_bytes(arena, line.start, (size_t)(line.end - line.start));
}

/* A reader needs every length before what it counts. */
static bool check_length(struct format *format, const char *start, const char *end) {
    if (skip_space(start) >= end)
        return set_fault(format->fault, start,
                         "a length is missing here, as in a[n] or n - 1 lines:");
    for (const char *at = start; at < end; at += max64(word_length(at), 1)) {
        const struct input_name *name = find_input_name(format, at, word_length(at));
        if (is_word_char(*at)
                ? strspn(at, "0123456789") < (size_t)word_length(at) && (!name || name->length)
                : !strchr("+-*/^() ", *at))
            return set_fault(format->fault, at,
                             "a length is made of numbers that come before it in the Input, as in "
                             "a[2 * n] or n - 1 lines:");
    }
    return true;
}

/* `loop` has what the columns of its loop share, and is all zero outside one. */
static bool read_item(struct format *format, const char **at, struct input_name loop,
                      struct fields *line) {
    const char *start = *at, *end = start + word_length(start);
    if (end == start || is_digit(*start) || is_word(start, "result"))
        return set_fault(format->fault, start,
                         "the Input has names here, other than result, as in `n m`, `a[n]` or "
                         "`m lines: u v`. Put prose under another heading");
    struct input_name *name = find_input_name(format, start, (size_t)(end - start));
    if (name && !(line->tag && name->loop == loop.loop))
        return set_fault(format->fault, start, "the Input names %s twice; rename one", name->name);
    if (!name && format->count == MOST_INPUT_NAMES)
        return set_fault(format->fault, start, "the Input has too many names; remove some");
    if (!name) {
        name = &format->names[format->count++];
        *name = loop;
        name->name = trimmed_text(format->arena, start, end);
        name->formal = is_word(start, "i") ? "i_" : is_word(start, "j") ? "j_" : name->name;
        name->at = start;
    }
    if (*end == '[') {
        const char *closing = end + strcspn(end, "]\n");
        if (*closing != ']' || closing[1] == '[' || line->tag)
            return set_fault(format->fault, end,
                             line->tag ? "a line that is one of several can have no array"
                                       : "write an array as a[n], and a table as h lines: g[w]");
        if (!check_length(format, end + 1, closing))
            return false;
        name->length = trimmed_text(format->arena, end + 1, closing);
        struct input_name *count = find_input_name(format, name->length, strlen(name->length));
        if (count && count->loop && count->loop == name->loop && !count->counts)
            count->counts = name;
        end = closing + 1;
    }
    *at = skip_blanks(end);
    ARENA_PUSH(format->arena, line) = (struct field){
        name->name, .ends_line = **at == '\n' || **at == '|', .length = name->length};
    return true;
}

static bool read_loop(struct format *format, const char **at, const char *count_end) {
    struct arena *arena = format->arena;
    if (!check_length(format, *at, count_end))
        return false;
    struct field *field = &ARENA_PUSH(arena, &format->layout->fields);
    *field = (struct field){"lines", .length = trimmed_text(arena, *at, count_end)};
    struct input_name loop = {.lines = field->length, .loop = format->layout->fields.count};
    *at = strchr(count_end, ':');
    bool has_kinds = (*at)[strcspn(*at, "|\n")] == '|';
    while (**at != '\n') {
        struct fields *line = &ARENA_PUSH(arena, &field->kinds);
        *at = skip_blanks(*at + 1);
        size_t tag = has_kinds ? strcspn(*at, " \t|\n") : 0;
        if (**at == '|' || **at == '\n' || memchr(*at, '"', tag) || memchr(*at, '\\', tag))
            return set_fault(
                format->fault, *at,
                "say what each line holds, as in `m lines: u v` or `q lines: 1 p x | 2 l r`");
        line->tag = tag ? arena_bytes(arena, *at, tag) : NULL;
        for (struct fields *other = field->kinds.items; line->tag && other < line; other++)
            if (strcmp(other->tag, line->tag) == 0)
                return set_fault(format->fault, *at,
                                 "each kind of line must start with a word of its own");
        for (*at = skip_blanks(*at + tag); **at != '|' && **at != '\n';)
            if (!read_item(format, at, loop, line))
                return false;
    }
    return true;
}

static bool read_line(struct format *format, const char **at) {
    const char *end = strchr(*at, '\n'), *colon = memchr(*at, ':', (size_t)(end - *at));
    const char *second = skip_blanks(*at + word_length(*at));
    const char *after = after_words(second, "cases|test~cases|testcases|tests");
    if (after && after + (colon != NULL) == end) {
        if (format->count || format->cases.name)
            return set_fault(format->fault, *at, "a line such as `t cases` must be the first");
        format->cases = (struct input_name){arena_bytes(format->arena, *at, word_length(*at)), *at};
        *at = end;
        return true;
    }
    const char *word = colon ? word_start(*at, colon) : NULL;
    if (word && (is_word(word, "lines") || is_word(word, "line")))
        return read_loop(format, at, word);
    while (**at != '\n')
        if (!read_item(format, at, (struct input_name){0}, &format->layout->fields))
            return false;
    return true;
}

bool read_format(struct format *format, const struct passage *input) {
    format->layout = ARENA_NEW(format->arena, struct layout, 1);
    for (const char *at = skip_space(input->text); *at; at = skip_space(at))
        if (!read_line(format, &at))
            return trace_fault(input, format->fault);
    for (int i = 0; i < format->count; i++)
        format->names[i].at = input->origins[format->names[i].at - input->text];
    if (format->cases.name)
        format->cases.at = input->origins[format->cases.at - input->text];
    return format->count || set_fault(format->fault, input->origins[0],
                                      "the Input names nothing; add a line such as n");
}
