/* A problem file, cut up at its headings. */
#pragma once

#include "problem/file/markdown.h"

enum section_kind {
    SECTION_FUNCTION,
    SECTION_CONSTRAINTS,
    SECTION_EXAMPLES,
    SECTION_REFERENCE,
    SECTION_MISTAKE,
    SECTION_VALID,
    SECTION_CHECKER,
    SECTION_GENERATOR,
    SECTION_INPUT,
    SECTION_STATEMENT, /* any other, and what comes before the first */
};

enum { MOST_MISTAKES = 100 };

struct section {
    enum section_kind kind;
    const char *heading; /* where it is in the source; NULL if the file has no such section */
    const char *id;      /* of a mistake */
    struct lines body;
};

struct sections {
    struct section named[SECTION_STATEMENT]; /* by kind, except for the mistakes */
    struct section mistakes[MOST_MISTAKES];
    int mistake_count;
    struct lines statement; /* with its headings */
};

/* Constraints is there, and Function or Input, if this succeeds. */
bool read_sections(struct arena *arena, char *source, struct sections *sections,
                   struct fault *fault);

/* The one fenced block of a section. A section that is not there has none, which is no fault. */
bool read_code_block(struct arena *arena, const struct section *section, struct code_block *block,
                     struct fault *fault);

/* What is in the block that opens there. Each line loses as much of its indentation as the fence
 * has. */
const char *code_after(struct arena *arena, const struct line *opening);
