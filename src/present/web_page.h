/* A page that needs no other file and runs no script, so that it can be mailed or uploaded. */
#pragma once

#include "base/text.h"

/* `title` is plain text, `body` is HTML, and `style` is CSS to go with that of web_page.css. */
void write_web_page(struct text *out, const char *title, const char *style,
                    const struct text *body);

/* Adds <tag>, the words as text, and </tag>. Attributes may follow the name in `tag`. */
void write_element(struct text *out, const char *tag, const char *words);
