/* What the type and the name of a parameter say about what it can take. For value/binding.c. */
#pragma once

#include "value/binding.h"

enum { IMPOSSIBLE = 1000 }; /* a distance that is this or more */

/* How many levels of a value have a length that a function may want to be told. Nodes have none. */
static inline int sized_levels(struct type type) {
    return levels_of(type) - has_nodes(type);
}

/* How far a declared type is from the usual one for such a value. */
int type_distance(const struct declared_type *declared, struct type type);

bool is_declared_integer(enum declared_kind kind);

/* A result is held against the right answer anyway, so any kind of number will do for another. */
bool may_return(const struct declared_type *declared, struct type type);

/* Whether it is an integer behind that many pointers. */
bool points_to_sizes(const struct declared_type *type, int pointers);

bool is_named(const struct bound_parameter *slot, const char *name);

bool is_named_as_width(const struct bound_parameter *slot);
bool is_named_as_height(const struct bound_parameter *slot);

bool is_named_as_size(const struct bound_parameter *slot);

/* As n, m or n2. */
bool has_size_letter(const struct bound_parameter *slot);

/* The level of the array whose brackets name the slot, as both of grid[n][n] name n; or -1. */
int level_sized_by(const struct bound_parameter *slot, const struct bound_parameter *array);
