/* Cases that may go in a plan, before the problem's own code has had its say. */
#pragma once

#include "judge/plan/plan.h"

/* The shape of the cases that the problem's generator makes. */
extern const char generator_shape[];

/* The sizes of a ladder's rungs, as a list. */
struct value ladder_sizes(struct arena *arena, const struct problem *problem, int64_t most_size);

/* That many sizes up to the most, mostly small, from the smallest up. */
struct value spread_sizes(struct arena *arena, const struct problem *problem, int64_t most_size,
                          int64_t count);

/* Adds a case of the shape for each of the sizes that has one. `index` numbers the first. */
void add_shaped(struct arena *arena, const struct problem *problem, const char *shape,
                struct value sizes, uint64_t seed, int64_t index, struct cases *cases);

/* Makes the batch that asks the generator for a case of each size. */
void ask_generator(struct oracle *oracle, struct value sizes, uint64_t seed, int64_t index);

/* Adds those of that batch's cases that meet the constraints and are no larger than `most_size`. */
void take_generated(struct oracle *oracle, int64_t most_size, struct cases *cases);
