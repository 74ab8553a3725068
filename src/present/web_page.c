#include "present/web_page.h"

#include "embedded.h"
#include "present/escape.h"

#include <string.h>

void write_element(struct text *out, const char *tag, const char *words) {
    text_format(out, "<%s>", tag);
    escape_markup(out, words, strlen(words));
    text_format(out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

void write_web_page(struct text *out, const char *title, const char *style,
                    const struct text *body) {
    text_add(out, "<!doctype html>\n"
                  "<html lang=\"en\">\n"
                  "<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    write_element(out, "title", title);
    text_format(out, "\n<style>\n%s%s</style>\n<main>\n", embedded_present_web_page_css, style);
    text_append(out, body);
    text_add(out, "</main>\n</html>\n");
}
