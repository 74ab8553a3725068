/* Making cases that find bugs, from a problem's constraints alone. Every one meets them. */
#pragma once

#include "problem/cases/schedule.h"
#include "problem/constraints/constraints.h"

/* A case's size is its longest length, or its largest number if it has no lengths. */
int64_t size_of_case(const struct constraints *constraints, struct value arguments);
struct range sizes_of_cases(const struct constraints *constraints);

/* The shapes that make_shaped_case knows, and those of them that are worth timing a solution on.
 * Each list ends with NULL. */
const char *const *list_shapes(struct arena *arena, const struct constraints *constraints);
const char *const *list_worst_shapes(struct arena *arena, const struct constraints *constraints);

/* The shapes whose keys are chosen to collide in one language's hash table. */
#define CROWDED_MAP "crowded-unordered-map"
#define CROWDED_DICT "crowded-dict"

/* What it means to run out of time on that shape alone, or NULL if that says nothing. */
const struct known_mistake *mistake_of_shape(const char *shape);

/* Offers cases of the shapes that show their bugs only at a size that chance seldom draws. */
void offer_large_shapes(const struct constraints *constraints, struct schedule *schedule,
                        int64_t count);

/* These are the problem's methods `offer_tiny`, `offer_extreme`, `draw_case`, `make_case`, `mend`
 * and `simplify`. */
void offer_tiny_cases(const struct constraints *constraints, struct schedule *schedule,
                      int64_t count);
void offer_extreme_cases(const struct constraints *constraints, struct schedule *schedule,
                         int64_t count);
bool build_case(const struct constraints *constraints, struct arena *arena, struct random *random,
                struct case_request request, struct test_case *test);
bool make_shaped_case(const struct constraints *constraints, struct arena *arena, const char *shape,
                      int64_t size, uint64_t seed, int64_t index, struct value *arguments);
void mend_case(const struct constraints *constraints, struct value arguments);
int64_t contract_edge(struct draft *draft, int64_t step);
