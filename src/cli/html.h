/* Saved pages, through libxml2 if the build has it. */
#pragma once

#include "import/page.h"

/* Walks a page in UTF-8. Returns NULL, or why it could not. */
const char *walk_html(const struct text *html, struct page_writer *writer);
