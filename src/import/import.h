/* From a problem's page to a problem file. */
#pragma once

#include "import/page.h"
#include "syntax/syntax.h"

struct remark {
    const char *text;
    int64_t line; /* in the file; 0 for an inference */
};

struct remarks {
    struct remark *items;
    int count;
};

struct imported {
    const char *file;    /* NULL if no problem was found */
    const char *why_not; /* then, what was missing */
    struct remarks inferences;
    struct remarks needs; /* what a person must settle; the file is ready if there is nothing */
};

/* `page` is Markdown, copied text or a page_writer's text. `code` is a starter or an attempt in the
 * language of `syntax`; both are NULL if there is none. */
struct imported import_page(struct arena *arena, const char *page, const struct syntax *syntax,
                            const char *code);
