#include "present/escape.h"
#include "present/web_page.h"
#include "report/medium.h"

#include <string.h>

static void add_block(struct sheet *sheet, const char *tag, const char *words) {
    write_element(sheet->out, tag, words);
    text_add_char(sheet->out, '\n');
}

static void title(struct sheet *sheet, const char *name, const char *verdict, bool is_good) {
    text_add(sheet->out, "<h2>");
    escape_markup(sheet->out, name, strlen(name));
    text_add(sheet->out, ": ");
    write_element(sheet->out, is_good ? "span class=\"good\"" : "span class=\"bad\"", verdict);
    text_add(sheet->out, "</h2>\n");
}

static void heading(struct sheet *sheet, const char *words) {
    add_block(sheet, "h3", words);
}

static void paragraph(struct sheet *sheet, const char *words) {
    add_block(sheet, "p", words);
}

/* A block that may scroll must be within the keyboard's reach. */
static void lines(struct sheet *sheet, const char *words) {
    add_block(sheet, "pre tabindex=\"0\"", words);
}

static void field(struct sheet *sheet, const char *label, const char *value) {
    text_add(sheet->out, "<p class=\"field\">");
    write_element(sheet->out, "span", label);
    text_add_char(sheet->out, ' ');
    write_element(sheet->out, "code", value);
    text_add(sheet->out, "</p>\n");
}

static void picture(struct sheet *sheet, const struct scene *scene) {
    write_scenes_svg(sheet->out, scene, 1, NULL);
}

const struct medium html_medium = {
    title, paragraph, heading,   paragraph,          lines,
    field, picture,   .gap = "", .least_width = 280, .most_width = 640,
};
