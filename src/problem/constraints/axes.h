/* Reading a case's structure from its rules, for the shrinker. */
#pragma once

#include "problem/constraints/constraints.h"

/* Sets the axes and the positions in each argument's limits. */
void find_axes(struct constraints *constraints);
