/* Finding what matters in the words and code around the data. Nothing here changes the draft. */
#pragma once

#include "read/rows.h"
#include "read/tokens.h"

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
    const struct puzzle_option *option;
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

/* ---- settings.c ---- */

/* The option that a name in prose or code stands for, or NULL. */
const struct puzzle_option *gauntlet_option_named(const struct puzzle *puzzle, struct span name);

/* The setting whose name starts the text, if any. Only one that `leads` its line needs no sign. */
struct finding gauntlet_find_setting(const struct puzzle *puzzle, struct span text, bool leads,
                                     bool in_output);

/* Refuses an argument next to a literal that may be an option, whatever it is called. */
bool gauntlet_check_argument(const struct draft *draft, struct span text);

/* ---- code.c ---- */

/* What looks like a number, well formed or not. */
struct span gauntlet_leading_number(struct span text);

static inline bool is_number(struct span text) {
    return !is_empty(text) && gauntlet_leading_number(text).end == text.end;
}

/* Whether what follows a number changes it, as in `10**9` or `2 million`. */
bool gauntlet_continues_number(struct span rest);

/* Whether what precedes or follows a literal changes it, as `3 *` or `.repeat(3)` does. */
bool gauntlet_ends_in_operator(struct span before);
bool gauntlet_starts_with_operator(struct span after);

/* The number in `f(12, ` when `text` is what precedes a literal, or else an empty span. */
struct span gauntlet_argument_before(struct span text);

/* The number in `, 12)`, or one that ends the line, when `text` is what follows a literal.
 * Otherwise an empty span. */
struct span gauntlet_argument_after(struct span text);
