#include "present/svg.h"

#include "embedded.h"
#include "present/escape.h"

#include <string.h>

void write_svg_document(struct text *out, const struct text *body, int64_t width, int64_t height,
                        const char *description) {
    text_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"gauntlet\" role=\"img\" width=\"%" PRId64
        "\" height=\"%" PRId64 "\" viewBox=\"0 0 %" PRId64 " %" PRId64 "\" aria-label=\"",
        width, height, width, height);
    escape_markup(out, description, strlen(description));
    text_format(
        out, "\">\n<style>\n%s</style>\n<rect class=\"paper\" width=\"100%%\" height=\"100%%\"/>\n",
        embedded_present_style_css);
    text_append(out, body);
    text_add(out, "</svg>\n");
}

void write_svg_text(struct text *out, double x, double y, const char *classes, const char *words) {
    text_format(out, "<text x=\"%.1f\" y=\"%.1f\" class=\"%s\">", x, y, classes);
    escape_markup(out, words, strlen(words));
    text_add(out, "</text>\n");
}

void write_svg_paragraph(struct text *out, int64_t *y, int64_t width, bool is_title,
                         const char *words) {
    SCOPED_TEXT lines = {0};
    text_add_wrapped(&lines, words, 0, width / (is_title ? 3 * SVG_LETTER / 2 : SVG_LETTER));
    for (char *line = lines.bytes, *end; line; line = end) {
        end = strchr(line, '\n');
        if (end)
            *end++ = '\0';
        *y += is_title ? SVG_LINE + 6 : SVG_LINE;
        write_svg_text(out, 0, (double)*y - 6, is_title ? "title" : "", line);
    }
    out->failed |= lines.failed;
}
