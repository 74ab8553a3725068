/* Documents are written in a small part of Markdown, and given out in several formats.
 *
 * Blocks have a blank line between them: # headings, paragraphs, lists with "- " or "1. ",
 * tables, and code in ``` fences. Within a line there are `code` and **bold**. */
#pragma once

#include "base/text.h"

enum format {
    FORMAT_MARKDOWN, /* tidied for a terminal: paragraphs filled, and tables lined up */
    FORMAT_HTML,     /* the content of a body */
    FORMAT_TEX,      /* likewise */
};

void write_document(struct text *out, const char *markdown, enum format format);
