#include "report/sheet.h"

#include "present/escape.h"
#include "report/medium.h"

#include <string.h>

enum { LONGEST_LINE_SHOWN = 1200 };

static const struct medium *medium_of(const struct sheet *sheet) {
    return sheet->page.is_terminal ? &terminal_medium : &html_medium;
}

static const char *visible(struct text *scratch, const char *line) {
    escape_line(scratch, line);
    return text_string(scratch);
}

void add_title(struct sheet *sheet, const char *name, const char *verdict, bool is_good) {
    SCOPED_TEXT safe = {0};
    medium_of(sheet)->title(sheet, visible(&safe, name), verdict, is_good);
}

void add_subtitle(struct sheet *sheet, const char *words) {
    SCOPED_TEXT safe = {0};
    medium_of(sheet)->subtitle(sheet, visible(&safe, words));
}

void add_heading(struct sheet *sheet, const char *format, ...) {
    SCOPED_TEXT heading = {0};
    SCOPED_TEXT safe = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&heading, format, arguments);
    va_end(arguments);
    medium_of(sheet)->heading(sheet, visible(&safe, text_string(&heading)));
}

void add_paragraph(struct sheet *sheet, const char *words) {
    SCOPED_TEXT safe = {0};
    escape_lines(&safe, words, strlen(words));
    medium_of(sheet)->paragraph(sheet, text_string(&safe));
}

void add_gap(struct sheet *sheet) {
    text_add(sheet->out, medium_of(sheet)->gap);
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
    medium_of(sheet)->lines(sheet, text_string(&safe));
}

void add_command(struct sheet *sheet, const char *command) {
    SCOPED_TEXT safe = {0};
    medium_of(sheet)->lines(sheet, visible(&safe, command));
}

void add_field(struct sheet *sheet, const char *label, const char *value) {
    SCOPED_TEXT cut = {0};
    SCOPED_TEXT safe = {0};
    text_format(&cut, "%.*s%s", LONGEST_LINE_SHOWN, value,
                strlen(value) > LONGEST_LINE_SHOWN ? " ..." : "");
    medium_of(sheet)->field(sheet, label, visible(&safe, text_string(&cut)));
}

struct page picture_page(const struct sheet *sheet) {
    const struct medium *medium = medium_of(sheet);
    struct page page = sheet->page;
    page.width = clamp64(page.width, medium->least_width, medium->most_width) - medium->margin;
    return page;
}

void add_picture(struct sheet *sheet, const struct scene *scene) {
    medium_of(sheet)->picture(sheet, scene);
}
