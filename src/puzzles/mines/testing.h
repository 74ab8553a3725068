/* The parts of mines_testing, from shapes.c and mistakes.c. */
#pragma once

#include "puzzles/testing.h"

extern const struct shape mines_shapes[];
extern const struct mistake mines_mistakes[];
extern const struct plain_solution mines_right;
