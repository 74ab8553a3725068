/* The table that `test` prints for several solutions. */
#pragma once

#include "report/report.h"

void write_table_heading(struct text *out, int64_t name_width);
void write_table_row(struct text *out, const struct report *report, int64_t name_width,
                     bool colour);

/* The columns that a path takes up in the table. */
int64_t shown_width(const char *path);

/* Fills a column of that width, and the gap after it. */
void add_padded(struct text *out, const char *words, int64_t width);

/* The first line of a reason that speaks of an error, or else its first. */
void write_gist(struct text *out, const char *reason);
