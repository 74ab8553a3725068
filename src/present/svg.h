/* What scenes and charts share as SVG. The look, light and dark, is in style.css. */
#pragma once

#include "base/text.h"

enum {
    SVG_MARGIN = 20,
    SVG_LINE = 20,
    SVG_LETTER = 8
}; /* a letter's width errs on the wide side */

/* Wraps a body in a document with its own background. `description` is for screen readers. */
void write_svg_document(struct text *out, const struct text *body, int64_t width, int64_t height,
                        const char *description);

void write_svg_text(struct text *out, double x, double y, const char *classes, const char *words);

/* Fills lines of that width from *y down, and moves *y past them. */
void write_svg_paragraph(struct text *out, int64_t *y, int64_t width, bool is_title,
                         const char *words);
