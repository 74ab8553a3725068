/* The parts of bears_teaching, from picture.c and explain.c. */
#pragma once

#include "puzzles/bears/strategies.h"

bool bears_picture(struct sketch *sketch);
void bears_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool bears_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);
