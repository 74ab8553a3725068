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

/* What a line may be because of the one above it. */
enum sequel {
    NO_SEQUEL,
    TABLE_RULE,  /* under a Markdown table's header */
    CALL_RESULT, /* under a call at an interpreter's prompt */
    MORE_STRING, /* under a string that ends its line */
};

struct reader {
    struct lines lines;
    struct draft draft;
    struct scanner scanner;
    const struct settings *overrides;

    enum context context;
    enum sequel sequel;
    int64_t sequel_line;
    bool mid_line; /* the scanner's rest follows something that was read */
    bool complete; /* the draft has all its rows, but may lack its required option */
    bool ready;
    bool found_any;
    bool saw_whole_line;           /* a linear puzzle had a line of several cells */
    int64_t singles_done, singles; /* draft rows that are each an instance of one cell */
    bool bracketed;                /* the last bare row was printed as a list */

    struct setting loose; /* the required option, waiting for its instance */
    struct place loose_place;
    bool loose_follows; /* the last one came after its rows */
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
