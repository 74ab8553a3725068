/* What the files of the reader's top layer share. */
#pragma once

#include "read/reader.h"
#include "read/rows.h"

#define REFUSE_AT(reader, place, ...) \
    FAIL_AT((reader)->lines.run, GAUNTLET_BAD_INPUT, place, __VA_ARGS__)

static inline const struct puzzle *puzzle_of(const struct reader *reader) {
    return reader->draft.instance.puzzle;
}

static inline int64_t rows_read(const struct reader *reader) {
    return reader->draft.instance.grid.rows;
}

static inline bool is_taking_rows(const struct reader *reader) {
    return !reader->complete && (rows_read(reader) || reader->draft.stated_rows);
}

static inline void drop_rest_of_line(struct reader *reader) {
    reader->scanner.rest.at = reader->scanner.rest.end;
}

/* ---- required.c ---- */

/* Keeps the required option for the instance that it belongs to. */
bool gauntlet_parse_loose(struct reader *reader, struct span value);
bool gauntlet_lacks_required(const struct reader *reader);
/* Gives the draft its required option, and finishes it. */
bool gauntlet_hand_over(struct reader *reader, gauntlet_instance *instance);

/* ---- sequel.c ---- */

void gauntlet_expect_sequel(struct reader *reader, enum sequel sequel);
/* Whether the line is a table's rule or a call's result, and so holds no data. */
bool gauntlet_is_sequel(const struct reader *reader, struct span line);
bool gauntlet_continues_string(const struct reader *reader, struct span line);

/* ---- bare.c ---- */

/* Ends the draft where something other than a row begins. */
bool gauntlet_end_draft(struct reader *reader);
/* Notes a row that has just been added. */
void gauntlet_count_row(struct reader *reader);
bool gauntlet_take_row(struct reader *reader, struct span text, struct tally tally);
/* Gives out the next of the single letters. */
bool gauntlet_hand_over_single(struct reader *reader, gauntlet_instance *instance);
/* Numbers alone. A row of numbers is told apart by its first, which is 0. */
bool gauntlet_is_size_line(const struct reader *reader, struct span text);
bool gauntlet_take_size_line(struct reader *reader, struct span text);
