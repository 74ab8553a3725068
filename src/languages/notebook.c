#include "languages/notebook.h"

#include "value/cursor.h"
#include "value/notation.h"
#include "value/object.h"

#include <strings.h>

bool is_notebook(const char *path) {
    const char *ending = stem_end(path);
    return strcasecmp(ending, ".ipynb") == 0 || strcasecmp(ending, ".ipynb.txt") == 0;
}

/* A notebook may keep any text as a list of lines. */
static const char *text_at(struct arena *arena, const char *at) {
    struct value value;
    struct fault fault;
    if (!at || !read_value(arena, &at, &value, &fault) || !has_items(value))
        return NULL;
    SCOPED_TEXT text = {0};
    for (int i = 0; i < value.count; i++)
        add_letters(&text, value.items[i]);
    return arena_text(arena, &text);
}

static const struct syntax *language_of(struct arena *arena, const char *metadata) {
    const char *about = find_member(metadata, "language_info");
    const char *name = text_at(arena, find_member(about, "name"));
    name =
        name ? name : text_at(arena, find_member(find_member(metadata, "kernelspec"), "language"));
    /* A notebook that does not say is in the first language, as nearly all are. */
    if (!name)
        return syntaxes[0];
    for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
        if (strcasecmp(name, (*syntax)->name) == 0)
            return *syntax;
    const char *extension = text_at(arena, find_member(about, "file_extension"));
    return extension ? syntax_of(extension) : NULL;
}

/* A cell that starts with %% is in another language, unless it is only being timed or the like. */
static bool holds_code(const char *cell) {
    const char *at = skip_space(cell);
    return !take(&at, "%%") || is_word(at, "time") || is_word(at, "timeit") ||
           is_word(at, "capture") || is_word(at, "prun") || is_word(at, "writefile");
}

/* A line that starts with % or ! is a command, except within brackets, a string or a continued
 * line, where it is an operator or text. */
static void add_cell(struct text *code, const char *cell, const struct syntax *syntax) {
    SCOPED_TEXT blanked = {0};
    text_add(&blanked, cell);
    code->failed |= blanked.failed;
    if (!blanked.bytes)
        return;
    blank_code(syntax, blanked.bytes);
    int64_t depth = 0;
    bool is_continued = false;
    for (size_t start = 0, length; start < blanked.length; start += length + 1) {
        const char *line = blanked.bytes + start, *first = line + strspn(line, " \t");
        length = strcspn(line, "\n");
        if (depth > 0 || is_continued || (*first != '%' && *first != '!')) {
            text_add_bytes(code, cell + start, length);
            for (size_t i = 0; i < length; i++)
                depth += (strchr("([{", line[i]) != NULL) - (strchr(")]}", line[i]) != NULL);
            is_continued = length && line[length - 1] == '\\';
        }
        text_add_char(code, '\n');
    }
}

const struct syntax *read_notebook(const char *json, struct text *code) {
    SCOPED_ARENA arena = {0};
    json = skip_space(json);
    const char *cell = find_member(json, "cells");
    if (!cell || !take(&cell, "["))
        return NULL;
    const struct syntax *syntax = language_of(&arena, find_member(json, "metadata"));
    for (; syntax && *cell != ']'; skip_value(&cell), take(&cell, ",")) {
        const char *type = text_at(&arena, find_member(cell, "cell_type"));
        if (type && strcmp(type, "code") != 0)
            continue;
        const char *source = text_at(&arena, find_member(cell, "source"));
        if (!type || !source)
            return NULL;
        if (holds_code(source))
            add_cell(code, source, syntax);
    }
    return syntax;
}
