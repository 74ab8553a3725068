/* The one template expander.
 *
 *     {{name}}                   its value
 *     {{#name}} ... {{/name}}    kept if the value is neither empty nor "0"
 *     {{^name}} ... {{/name}}    kept otherwise
 *
 * A section tag that is alone on its line takes the line with it. */
#pragma once

#include "base/text.h"

struct variables {
    struct text packed; /* name, NUL, value, NUL, and so on */
};

static inline void release_variables(struct variables *variables) {
    text_release(&variables->packed);
}

#define SCOPED_VARIABLES __attribute__((cleanup(release_variables))) struct variables

/* A later value of a name replaces an earlier one. A name that was never set is empty. */
PRINTF_LIKE(3)
void set_variable(struct variables *variables, const char *name, const char *format, ...);
void set_number(struct variables *variables, const char *name, int64_t number);
/* Takes the text, and leaves it empty for the next. */
void set_text(struct variables *variables, const char *name, struct text *text);

void expand_template(struct text *out, const char *template, const struct variables *variables);
