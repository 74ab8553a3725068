/* What the files of the reader's top layer share. */
#pragma once

#include "read/prose.h"
#include "read/reader.h"

static inline int64_t rows_read(const struct reader *reader) {
    return reader->draft.instance.grid.rows;
}

static inline bool is_taking_rows(const struct reader *reader) {
    return !reader->complete && (rows_read(reader) || reader->draft.stated_rows);
}

static inline bool drop_rest_of_line(struct reader *reader) {
    reader->scanner.rest.at = reader->scanner.rest.end;
    return true;
}

/* ---- required.c ---- */

/* Keeps the required option for the instance that it belongs to. */
bool gauntlet_parse_required(struct reader *reader, struct span value);
/* Gives the draft its required option, and finishes it. */
bool gauntlet_hand_over(struct reader *reader, gauntlet_instance *instance);

/* ---- bare.c ---- */

/* Ends the draft where something other than a row begins. */
bool gauntlet_end_draft(struct reader *reader);
/* Notes a row that has just been added. */
bool gauntlet_count_row(struct reader *reader);
bool gauntlet_take_row(struct reader *reader, struct span text, struct tally tally);
/* Gives out the next of the single letters. */
bool gauntlet_hand_over_single(struct reader *reader, gauntlet_instance *instance);
/* Numbers alone. A row of numbers is told apart by its first, which is 0. */
bool gauntlet_is_size_line(const struct reader *reader, struct span text);
bool gauntlet_take_size_line(struct reader *reader, struct span text);
