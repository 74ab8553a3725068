/* The parts of mario_teaching, from picture.c and explain.c. */
#pragma once

#include "puzzles/mario/strategies.h"

bool mario_picture(struct sketch *sketch);
void mario_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool mario_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);
