/* The parts of mines_teaching, from picture.c and explain.c. */
#pragma once

#include "puzzles/mines/strategies.h"

bool mines_picture(struct sketch *sketch);
void mines_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool mines_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);
