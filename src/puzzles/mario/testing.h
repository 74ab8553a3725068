/* The parts of mario_testing, from shapes.c and mistakes.c. */
#pragma once

#include "puzzles/testing.h"

extern const struct shape mario_shapes[];
extern const struct mistake mario_mistakes[];
extern const struct plain_solution mario_right, mario_exhaustive;
double mario_exhaustive_calls(const struct plain *land);
