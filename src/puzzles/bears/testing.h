/* The parts of bears_testing, from shapes.c and mistakes.c. */
#pragma once

#include "puzzles/testing.h"

extern const struct shape bears_shapes[];
extern const struct mistake bears_mistakes[];
extern const struct plain_solution bears_right, bears_exhaustive;
