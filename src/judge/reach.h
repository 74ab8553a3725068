/* Which cases are too much for a reference that may be a brute force.
 *
 * A case is measured by the length, the width and the largest number of each argument. When one is
 * too much, so is taken to be any that is as large in the measures that matter. A measure is taken
 * not to matter unless some case that was answered says that it does. */
#pragma once

#include "problem/problem.h"

enum { LENGTH, WIDTH, MAGNITUDE, MEASURES_OF_AN_ARGUMENT };
enum { MEASURES = MOST_PARAMETERS * MEASURES_OF_AN_ARGUMENT };

struct extent {
    int64_t of[MEASURES];
};

struct extents {
    struct extent *items;
    int64_t count;
};

struct extent extent_of(struct value arguments);

/* Whether a case is so small that no code has an excuse for being slow on it. */
bool is_trivial(const struct extent *extent);

/* Whether it is as large in every measure. */
bool is_at_least(const struct extent *extent, const struct extent *least);

struct reach {
    struct extents answered, too_much;
};

bool is_beyond_reach(const struct reach *reach, const struct extent *extent);
void note_too_much(struct arena *arena, struct reach *reach, struct extent extent);

/* Raises each item of `largest` to the length of that argument, or to its size if it is a number.
 */
void note_largest(const struct problem *problem, struct value largest, struct value arguments);
