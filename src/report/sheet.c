#include "report/sheet.h"

#include "present/escape.h"

#include <string.h>

enum { WIDTH = 80, INDENT = 4, LABEL_WIDTH = 10, LONGEST_LINE_SHOWN = 1200 };
static const char indent[] = "    ";

static void add_styled(struct sheet *sheet, const char *style, const char *words) {
    text_add(sheet->out, sheet->page.colour ? style : "");
    escape_line(sheet->out, words);
    text_add(sheet->out, sheet->page.colour ? "\x1b[0m\n" : "\n");
}

void add_title(struct sheet *sheet, const char *name, const char *verdict, bool is_good) {
    escape_line(sheet->out, name);
    text_add(sheet->out, ": ");
    add_styled(sheet, is_good ? "\x1b[1;32m" : "\x1b[1;31m", verdict);
}

void add_subtitle(struct sheet *sheet, const char *words) {
    escape_line(sheet->out, words);
    text_add_char(sheet->out, '\n');
}

void add_heading(struct sheet *sheet, const char *format, ...) {
    SCOPED_TEXT heading = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&heading, format, arguments);
    va_end(arguments);
    add_gap(sheet);
    add_styled(sheet, "\x1b[1m", text_string(&heading));
}

void add_paragraph(struct sheet *sheet, const char *words) {
    SCOPED_TEXT safe = {0};
    escape_lines(&safe, words, strlen(words));
    text_add(sheet->out, indent);
    text_add_wrapped(sheet->out, text_string(&safe), INDENT, WIDTH);
    text_add_char(sheet->out, '\n');
}

void add_gap(struct sheet *sheet) {
    text_add_char(sheet->out, '\n');
}

/* Adds at most `most` of the lines, and "..." in place of the others. */
static void cut_lines(struct text *out, const char *lines, int most, enum kept_lines kept) {
    int count = 0;
    for (const char *at = lines; *at; at++)
        count += *at == '\n' || !at[1];
    const char *cut = lines;
    for (int i = 0; count > most && i < (kept == LAST_LINES ? count - most : most); i++)
        cut = strchr(cut, '\n') + 1;
    if (count <= most)
        text_add(out, lines);
    else if (kept == LAST_LINES)
        text_format(out, "...\n%s", cut);
    else
        text_format(out, "%.*s...\n", (int)(cut - lines), lines);
}

void add_lines(struct sheet *sheet, const char *lines, int most, enum kept_lines kept) {
    SCOPED_TEXT cut = {0};
    SCOPED_TEXT safe = {0};
    cut_lines(&cut, lines, most, kept);
    for (const char *line = text_string(&cut); *line;) {
        size_t length = strcspn(line, "\n"), ending = line[length] == '\n';
        escape_lines(&safe, line,
                     length > LONGEST_LINE_SHOWN ? LONGEST_LINE_SHOWN : length + ending);
        text_add(&safe, length > LONGEST_LINE_SHOWN ? " ...\n" : "");
        line += length + ending;
    }
    text_add_prefixed(sheet->out, indent, text_string(&safe));
}

void add_command(struct sheet *sheet, const char *command) {
    text_add(sheet->out, indent);
    add_subtitle(sheet, command);
}

void add_field(struct sheet *sheet, const char *label, const char *value) {
    text_format(sheet->out, "%s%-*s", indent, LABEL_WIDTH, label);
    SCOPED_TEXT cut = {0};
    text_format(&cut, "%.*s%s", LONGEST_LINE_SHOWN, value,
                strlen(value) > LONGEST_LINE_SHOWN ? " ..." : "");
    add_subtitle(sheet, text_string(&cut));
}

struct page picture_page(const struct sheet *sheet) {
    struct page page = sheet->page;
    page.width = clamp64(page.width, 24, WIDTH) - INDENT;
    return page;
}

void add_picture(struct sheet *sheet, const struct scene *scene) {
    SCOPED_TEXT picture = {0};
    write_scene_text(&picture, scene);
    text_add_prefixed(sheet->out, indent, text_string(&picture));
}
