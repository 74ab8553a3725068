/* The instance being read: its cells arrive row by row, from whatever form holds them. */
#pragma once

#include "puzzles/instance.h"
#include "read/lines.h"

struct row_place {
    struct place place;
    bool packed; /* one character for each cell */
};

struct draft {
    struct run *run;
    const struct puzzle *puzzle;
    struct lines *lines;
    uint8_t value_of[256];

    gauntlet_instance instance;
    int64_t stated_rows, stated_cols; /* by a size line; 0 if there was none */
    struct place size_line, indent;
    int64_t margin; /* empty cells before each row */
    struct row_place *row_places;
    int64_t *scratch;
};

/* These fail with bad input, at any place or at a character of the current line. */
#define REFUSE_AT(draft, place, ...) FAIL_AT((draft)->run, GAUNTLET_BAD_INPUT, place, __VA_ARGS__)
#define REFUSE(draft, at, ...) REFUSE_AT(draft, place_of((draft)->lines, at), __VA_ARGS__)

#define NO_OPTION_HERE \
    "this may be an option: remove it, and try " ADVICE("--%s", "setting %s") " or a JSON key"

/* The width that the next row must have, or 0 if it is the first to tell. */
static inline int64_t known_width(const struct draft *draft) {
    return draft->instance.grid.rows ? draft->instance.grid.cols : draft->stated_cols;
}

static inline struct place first_row_place(const struct draft *draft) {
    return draft->row_places[0].place;
}

/* A row is begun, given cells one at a time, and ended at a place in the current line. */
bool gauntlet_begin_row(struct draft *draft, const char *at);
bool gauntlet_add_cell(struct draft *draft, struct span text);
bool gauntlet_end_row(struct draft *draft, const char *at);

/* Makes room for what the size line states, in cells as wide as the grid has so far. */
bool gauntlet_reserve_stated_rows(struct draft *draft);

/* Adds a row of letters with nothing between them. */
bool gauntlet_add_letters(struct draft *draft, struct span text);

/* Adds the text as a row if it is in the usual form and of the known width, which is several
 * times as fast as the general way. False means that it did not, and may also be an error. */
bool gauntlet_add_usual_row(struct draft *draft, struct span text);

/* After a usual row, adds those that follow for as long as that is next to no work: while they are
 * in contest form, have been read already, and fit in the memory that the draft has. */
void gauntlet_add_contest_rows(struct draft *draft);

/* Turns one row into a column, or one column into a row. */
bool gauntlet_transpose_draft(struct draft *draft);

/* Checks the draft against its size line and the rules, hands it over, and starts a new one. */
bool gauntlet_finish_draft(struct draft *draft, const struct settings *overrides,
                           gauntlet_instance *instance);
