/* Random edits that make a new case out of an old one.
 *
 * Each function edits a copy, in the arena, and mends it. It returns false, and leaves `arguments`
 * alone, if the copy does not then meet the constraints. */
#pragma once

#include "base/random.h"
#include "judge/search/literals.h"

/* Makes one edit of any kind. */
bool mutate_case(const struct problem *problem, struct arena *arena, struct random *random,
                 struct value *arguments);

/* Makes one edit whose places are fractions of the case. So the same random numbers do much the
 * same to a case of any size. */
bool reshape_case(const struct problem *problem, struct arena *arena, struct random random,
                  struct value *arguments);

/* Gives one number a value from anywhere in its range, which is often near a power. */
bool widen_case(const struct problem *problem, struct arena *arena, struct random *random,
                struct value *arguments);

/* Puts one of the literals, a power of one or a neighbour somewhere that it may stand. */
bool plant_literal(const struct problem *problem, struct arena *arena, struct random *random,
                   const struct literals *literals, struct value *arguments);
