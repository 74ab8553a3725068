/* bears: a path through a grid of rooms on a food budget. */
#pragma once

#include "puzzles/puzzle.h"

enum { BEARS_FOOD };

static inline int64_t food_of(const gauntlet_instance *instance) {
    return instance->settings.of[BEARS_FOOD].number;
}

static inline struct square last_room(const struct grid *grid) {
    return (struct square){grid->rows - 1, grid->cols - 1};
}

static inline struct square through_door(struct square from, char move) {
    return (struct square){from.row + (move == 'D'), from.col + (move == 'R')};
}

solver gauntlet_bears_solve;

/* The route that costs least, whatever the food. Its cost is the solution's answer. */
bool gauntlet_bears_cheapest(struct run *run, const struct grid *grid, struct solution *solution);
