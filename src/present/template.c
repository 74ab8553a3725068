#include "present/template.h"

#include <string.h>

void set_variable(struct variables *variables, const char *name, const char *format, ...) {
    text_add_bytes(&variables->packed, name, strlen(name) + 1);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&variables->packed, format, arguments);
    va_end(arguments);
    text_add_char(&variables->packed, '\0');
}

void set_number(struct variables *variables, const char *name, int64_t number) {
    set_variable(variables, name, "%" PRId64, number);
}

void set_text(struct variables *variables, const char *name, struct text *text) {
    set_variable(variables, name, "%s", text_string(text));
    variables->packed.failed |= text->failed;
    text_release(text);
}

static const char *look_up(const struct variables *variables, const char *name, size_t length) {
    const char *found = "", *at = text_string(&variables->packed);
    for (const char *end = at + variables->packed.length; at < end;) {
        const char *value = at + strlen(at) + 1;
        if (strlen(at) == length && memcmp(at, name, length) == 0)
            found = value;
        at = value + strlen(value) + 1;
    }
    return found;
}

void expand_template(struct text *out, const char *template, const struct variables *variables) {
    out->failed |= variables->packed.failed;
    int dropping = 0; /* how many sections are open since one was dropped */
    const char *at = template;
    for (const char *tag; !out->failed && (tag = strstr(at, "{{"));) {
        char kind = tag[2];
        bool section = kind == '#' || kind == '^' || kind == '/';
        const char *name = tag + 2 + section, *end = name;
        while (is_word_char(*end))
            end++;
        bool is_tag = end > name && strncmp(end, "}}", 2) == 0; /* and not braces of C */
        if (!dropping)
            text_add_bytes(out, at, (size_t)(tag - at) + !is_tag);
        at = is_tag ? end + 2 : tag + 1;
        if (!is_tag)
            continue;

        const char *value = look_up(variables, name, (size_t)(end - name));
        bool holds = *value && strcmp(value, "0") != 0;
        if (!section && !dropping)
            text_add(out, value);
        else if (kind == '/')
            dropping -= dropping > 0;
        else if (section && (dropping || holds != (kind == '#')))
            dropping++;
        at += section && (tag == template || tag[-1] == '\n') && *at == '\n';
    }
    text_add(out, at);
}
