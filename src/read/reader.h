/* One streaming reader for every input form, driven by a puzzle's description.
 *
 * It reads no further than it must to finish an instance, so it can serve a conversation. */
#pragma once

#include "read/tokens.h"

/* What came last, which decides how a line without a literal is taken. */
enum context {
    BEFORE_DATA,
    AFTER_BARE_ROWS,
    AFTER_SIZED_ROWS,
    AFTER_LITERAL,
    IN_OUTPUT, /* the expected answer of a pasted example, and what explains it */
};

struct reader {
    struct lines lines;
    struct draft draft;
    struct scanner scanner;
    const struct settings *overrides;

    enum context context;
    /* The lines under a table's header, a call at a prompt, and a string that may go on. */
    int64_t rule_line, result_line, string_line;
    bool mid_line; /* the scanner's rest follows something that was read */
    bool complete; /* the draft has all its rows, but may lack its required option */
    bool ready;
    bool found_any;
    bool saw_whole_line; /* a linear puzzle had a line of several cells */
    struct grid singles; /* rows that are each an instance of one cell */
    int64_t singles_done;
    bool bracketed; /* the last bare row was printed as a list */

    int required;           /* the index of the required option, or -1 */
    struct setting pending; /* its value, waiting for its instance */
    struct place pending_place;
    bool pending_follows; /* the last one came after its rows */
    struct place mention; /* of another option, at the start of a line of output */
    int64_t titles;
    struct place first_title;
};

/* The reader must not move afterwards. `overrides` must outlive it. */
void gauntlet_open_reader(struct reader *reader, struct run *run, const struct puzzle *puzzle,
                          const struct settings *overrides, gauntlet_source *source, void *user);
void gauntlet_close_reader(struct reader *reader);

/* False at the end of the input, or on an error. An input with no instance at all is an error. */
bool gauntlet_read_instance(struct reader *reader, gauntlet_instance *instance);

/* Reads the first instance of a string. */
bool gauntlet_read_text(struct run *run, const struct puzzle *puzzle,
                        const struct settings *overrides, const char *text,
                        gauntlet_instance *instance);
