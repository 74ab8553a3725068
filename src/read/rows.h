/* Lines of cells, as typed or as a spreadsheet saves them. */
#pragma once

#include "read/draft.h"

/* A line's characters, not counting blanks, separators and quotes. */
struct tally {
    int64_t characters, cells;
};

struct tally gauntlet_tally(const struct draft *draft, struct span text);

/* What tells a row, damaged or not, from a title. */
static inline bool mostly_cells(struct tally tally) {
    return tally.cells > 0 && 2 * tally.cells >= tally.characters;
}

static inline bool all_cells(struct tally tally) {
    return tally.cells > 0 && tally.cells == tally.characters;
}

/* The current line past its marks of quotation and, if `lists`, of lists. Marks that enclose text
 * are overwritten with MARKUP, so that columns stay as they are. */
struct span gauntlet_without_markup(const struct draft *draft, bool lists);

/* The line under a Markdown table's header. A dash may be a cell, so |-|-| needs the header. */
bool gauntlet_is_table_rule(struct span line, bool under_header);

/* Whether a comment starts here. "#--" is a damaged row, and "# --" is a comment. */
bool gauntlet_is_comment(const struct draft *draft, struct span text);

/* One cell's text, or one word. */
struct line_field {
    struct span text; /* without its quotes */
    int64_t gaps;     /* separators before it */
    char separator;   /* the last of those, or ' ' */
    bool quoted;
};

/* Takes the next field off `rest`. False if there is none. */
bool gauntlet_next_field(struct span *rest, struct line_field *field);

/* The current line, with the number of separators, or else tabs, that start it as the column. */
struct place gauntlet_indent(const struct lines *lines);

/* Adds the text as one row. */
bool gauntlet_add_row(struct draft *draft, struct span text);

/* The same for a whole line, where several words of letters are a row each. */
bool gauntlet_add_line(struct draft *draft, struct span text);
