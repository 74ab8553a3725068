/* Finding what matters in the words and code around the data. Nothing here changes the draft. */
#pragma once

#include "read/draft.h"

enum finding_kind {
    FOUND_NOTHING,
    FOUND_LITERAL,
    FOUND_SETTING, /* such as "food = 12" */
    FOUND_OUTPUT,  /* such as "Returns:" */
    FOUND_COMMENT, /* the start of a block comment */
};

struct finding {
    enum finding_kind kind;
    struct span text;  /* a literal's first character, a setting's name and value, or the word */
    struct span value; /* of a setting */
    int option;
};

/* The first finding in the text. After "Output", a flat list of numbers is not a literal. */
struct finding gauntlet_search_prose(const struct draft *draft, struct span text, bool in_output);

/* A line without what may surround a row: a label such as "grid:", and a comment. */
struct span gauntlet_bare_part(const struct draft *draft, struct span line);

/* Whether the line only numbers an example, as "0)" does, or closes code, as "};" does. */
bool gauntlet_is_filler(struct span line);

/* Whether an example starts here, as at "**Test input**", "Example 2" or "L = NMN". */
bool gauntlet_announces_input(const struct draft *draft, struct span line);

/* Whether it is Markdown's "## Output", which would otherwise pass for a comment. */
bool gauntlet_is_output_heading(struct span line);

/* The bracket that ends a line of quoted rows, or NULL. */
const char *gauntlet_closer_after_rows(const struct draft *draft, struct span line);

/* What is inside the brackets, if the line is one row printed as a list; else an empty span. */
struct span gauntlet_bracketed_row(const struct draft *draft, struct span line);
