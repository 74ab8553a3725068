#include "report/medium.h"

enum { WIDTH = 80, INDENT = 4, LABEL_WIDTH = 10 };
static const char indent[] = "    ";

static void add_styled(struct sheet *sheet, const char *style, const char *words) {
    if (sheet->page.colour)
        text_format(sheet->out, "\x1b[%sm%s\x1b[0m\n", style, words);
    else
        text_format(sheet->out, "%s\n", words);
}

static void title(struct sheet *sheet, const char *name, const char *verdict, bool is_good) {
    text_format(sheet->out, "%s: ", name);
    add_styled(sheet, is_good ? "1;32" : "1;31", verdict);
}

static void subtitle(struct sheet *sheet, const char *words) {
    text_format(sheet->out, "%s\n", words);
}

static void heading(struct sheet *sheet, const char *words) {
    add_gap(sheet);
    add_styled(sheet, "1", words);
}

static void paragraph(struct sheet *sheet, const char *words) {
    text_add(sheet->out, indent);
    text_add_wrapped(sheet->out, words, INDENT, WIDTH);
    text_add_char(sheet->out, '\n');
}

static void lines(struct sheet *sheet, const char *words) {
    text_add_prefixed(sheet->out, indent, words);
}

static void field(struct sheet *sheet, const char *label, const char *value) {
    text_format(sheet->out, "%s%-*s%s\n", indent, LABEL_WIDTH, label, value);
}

static void picture(struct sheet *sheet, const struct scene *scene) {
    SCOPED_TEXT drawn = {0};
    write_scene_text(&drawn, scene);
    lines(sheet, text_string(&drawn));
}

const struct medium terminal_medium = {
    title,       subtitle,         heading,           paragraph,           lines, field, picture,
    .gap = "\n", .margin = INDENT, .least_width = 24, .most_width = WIDTH,
};
