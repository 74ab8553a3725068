/* Documents are written in a small part of Markdown, and given out in several formats.
 *
 * Blocks have a blank line between them: # headings, paragraphs, lists with "- " or "1. ",
 * tables, and code in ``` fences. Within a line there are `code` and **bold**. A column whose
 * rule is wider than its cells keeps that width, as room to write in. */
#pragma once

#include "base/text.h"

enum format {
    FORMAT_MARKDOWN, /* tidied for a terminal: paragraphs filled, and tables lined up */
    FORMAT_HTML,     /* the content of a body */
    FORMAT_TEX,      /* likewise; tables need the longtable package */
};

void write_document(struct text *out, const char *markdown, enum format format);

/* The same as a file that stands alone. The Markdown starts with its title. `picture` is an SVG or
 * empty; only HTML shows it, before the first section. */
void write_whole_document(struct text *out, const struct text *markdown, const struct text *picture,
                          enum format format);

/* Replaces one Markdown table with as many as it takes to fit a page, each of which repeats the
 * first column. A row that is empty in a part is left out of it, unless it is there to write in. */
void split_table(struct text *table);
