/* What a report adds for a failing case that has trees or linked lists. */
#pragma once

#include "report/failure.h"

/* Draws the trees among the arguments and the answers. Of a large one, only the top is drawn. */
void add_trees(struct sheet *sheet, const struct problem *problem, const struct result *result);

/* The arguments as LeetCode's test box takes them, unless they are too long to copy. */
void add_test_box(struct sheet *sheet, const struct problem *problem, struct value arguments);
