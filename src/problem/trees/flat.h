/* Constraints and cases know only arrays. To them a linked list is the array of its numbers, and a
 * tree is the array of its numbers from left to right, so that a search tree is a sorted one. Where
 * the rules speak of heights, each tree's height is a further argument. Such a case is "flat". */
#pragma once

#include "problem/constraints/constraints.h"

/* As read_constraints, for a signature that may have nodes. The constraints get the flat one. */
bool read_flat_constraints(struct arena *arena, const struct signature *signature,
                           const struct constraint_line *lines, int count,
                           const struct cases *examples, struct constraints *constraints,
                           struct fault *fault);

/* The flat argument that is the height of this one, or -1. */
int find_height(const struct signature *flat, int argument);

/* Returns VALUE_NONE if a tree is not written as it should be. */
struct value flatten_case(struct arena *arena, const struct constraints *constraints,
                          struct value arguments);

/* Puts a flat value's numbers back in the trees that they came from, and anything else as it is. */
void restore_value(struct value *value, struct value flat, struct type type);

/* As broken_constraint and broken_result_rule, for a case that is not flat. */
const char *rule_broken_by_case(const struct constraints *constraints, struct value arguments);
const char *rule_broken_by_result(const struct constraints *constraints, struct value arguments,
                                  struct value result);
