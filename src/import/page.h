/* A page as plain text, whatever form it came in.
 *
 * That text is a small Markdown: a paragraph on each line, # before a heading, - before an item,
 * fences around preformatted text, `code`, $variables$, 10^5 and a_i. It has no emphasis, links or
 * typographic spaces and quotes. Copied text simply has fewer of the marks. */
#pragma once

#include "base/arena.h"

enum { LARGEST_PAGE = 16 << 20 };

/* An HTML parser walks its tree, and makes the three calls below. It starts as zeros. */
struct page_writer {
    struct text text;
    int blocks, spans; /* how many <pre>, and how many <code> and <var>, are open */
    size_t script;     /* where the text of the last <sup> or <sub> starts */
};

/* The tag is in lower case, and `classes` may be "". If it returns false, the element is no part of
 * a problem: pass over its children, and do not leave it. */
bool enter_element(struct page_writer *writer, const char *tag, const char *classes);
void add_characters(struct page_writer *writer, const char *characters);
void leave_element(struct page_writer *writer, const char *tag);

bool is_html(const char *page);

/* A quick look at a page in any form, so that a large one with no problem is not parsed. */
bool may_hold_problem(const char *page);

/* From a writer's text, from Markdown or from copied text. Every line ends with \n. */
const char *plain_page(struct arena *arena, const char *page);

/* The line that starts there, without the space around it. */
const char *copy_line(struct arena *arena, const char *at);
