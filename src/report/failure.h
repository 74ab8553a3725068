/* One failing case in a report. */
#pragma once

#include "report/report.h"
#include "report/sheet.h"

/* The input, the call, what was expected and what came back, and for a crash where it was. */
void add_failure(struct sheet *sheet, const struct report *report, const struct failure *failure);

/* The same in a few lines, for a failure that is not the main one. */
void add_short_failure(struct sheet *sheet, const struct report *report,
                       const struct failure *failure);

/* A picture of the case's solution, if the problem has one and it is small enough to help. */
void add_right_solution(struct sheet *sheet, const struct problem *problem, struct value arguments);

void add_repeat_command(struct sheet *sheet, const struct report *report,
                        const struct failure *failure);

/* Whether the input is too large to print whole. */
bool is_large_failure(const struct failure *failure);
