/* Making cases that find bugs, from a problem's constraints alone. Every one meets them. */
#pragma once

#include "problem/constraints/constraints.h"

/* A case's size is its longest length, or its largest number if it has no lengths. */
int64_t size_of_case(const struct constraints *constraints, struct value arguments);
struct range sizes_of_cases(const struct constraints *constraints);

/* How many cases it takes to give every value to each number that has a small range. */
int64_t count_swept_values(const struct constraints *constraints);

/* The shapes that make_shaped_case knows, and those of them that are worth timing a solution on.
 * Each list ends with NULL. */
const char *const *list_shapes(struct arena *arena, const struct constraints *constraints);
const char *const *list_worst_shapes(struct arena *arena, const struct constraints *constraints);

/* These three are the problem's methods `plan`, `make_case` and `mend`. */
void plan_cases(const struct constraints *constraints, struct arena *arena,
                const struct plan_options *options, struct cases *plan);
bool make_shaped_case(const struct constraints *constraints, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments);
void mend_case(const struct constraints *constraints, struct value arguments);
