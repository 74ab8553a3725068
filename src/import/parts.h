/* The parts of a problem, between a site's reader, which fills them in, and the problem file. */
#pragma once

#include "import/import.h"
#include "problem/file/file.h"

struct page_rule {
    const char *text;   /* a line for the Constraints section */
    const char *source; /* the sentence that it was inferred from, or NULL if the page lists it */
    bool is_guess;      /* it is dropped, with no doubt, if it is unread or an example breaks it */
    bool is_listed;     /* the page lists the source as a constraint, so it is no inference */
};

enum doubt_kind {
    ABOUT_INPUT,  /* the file gets the outline of a Valid section */
    ABOUT_ANSWER, /* and for this, of a Checker */
    ABOUT_FILE,
};

struct doubt {
    enum doubt_kind kind;
    const char *text;
};

struct parts {
    struct arena *arena;
    const char *title;
    const char *statement;                   /* as import/page.h describes */
    const char *function, *input, *examples; /* the bodies of those sections, or NULL */
    const char *parameters;                  /* of the outlines, as "nums, k" */
    struct {
        struct page_rule *items;
        int count;
    } rules;
    struct {
        struct doubt *items;
        int count;
    } doubts;
    struct remarks inferences;
};

/* Neither adds the same text twice. */
void add_page_rule(struct parts *parts, struct page_rule rule);
void add_doubt(struct parts *parts, enum doubt_kind kind, const char *text);

PRINTF_LIKE(2) void add_inference(struct parts *parts, const char *format, ...);

/* Makes 10^5 of the 105 that copying leaves, and says so. */
const char *restore_powers(struct parts *parts, const char *line);

bool can_read_parts(const struct parts *parts);

/* Reads the file that the parts make. Each rule that is at fault becomes a doubt, and so does any
 * other fault, which leaves NULL. */
const struct problem_file *settle_parts(struct parts *parts);

struct imported write_parts(struct parts *parts);
