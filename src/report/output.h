/* A wrong answer to a contest problem, which is all that a program printed. */
#pragma once

#include "report/report.h"
#include "report/sheet.h"

/* Adds what was expected and what came, and the first word in which they differ. */
void add_outputs(struct sheet *sheet, const struct problem *problem, const struct result *result);
