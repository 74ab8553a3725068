/* The table that `test` prints for several solutions. */
#pragma once

#include "cli/report.h"

void write_grades_heading(struct text *out, int64_t name_width);
void write_grade(struct text *out, const struct report *report, int64_t name_width);

/* The columns that a path takes up in the table. */
int64_t shown_width(const char *path);
