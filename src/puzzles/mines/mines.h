/* mines: a soldier with a directional mine detector. */
#pragma once

#include "puzzles/puzzle.h"

enum { CLEAR, MINE };
enum { MINES_FROM, MINES_TO };

/* In the order of the puzzle's moves, and so that d ^ 1 is the opposite of d. */
enum direction { NORTH, SOUTH, EAST, WEST, DIRECTIONS };

/* A square's entry in a walker's trail: whether he has stood there, and each direction that is
 * known to be silent from it. Remembering silence keeps a long replay from scanning one line many
 * times. */
enum { STOOD = 1 << DIRECTIONS };

static inline enum direction opposite(enum direction direction) {
    return (enum direction)(direction ^ 1);
}

static inline char move_letter(enum direction direction) {
    return "NSEW"[direction];
}

static inline enum direction direction_of(char move) {
    return move == 'N' ? NORTH : move == 'S' ? SOUTH : move == 'E' ? EAST : WEST;
}

static inline const char *direction_name(enum direction direction) {
    static const char *const names[] = {"north", "south", "east", "west"};
    return names[direction];
}

static inline struct square step(struct square from, enum direction direction) {
    return (struct square){from.row + (direction == SOUTH) - (direction == NORTH),
                           from.col + (direction == EAST) - (direction == WEST)};
}

static inline struct square start_square(const gauntlet_instance *instance) {
    return instance->settings.of[MINES_FROM].square;
}

static inline bool has_goal(const gauntlet_instance *instance) {
    return instance->settings.of[MINES_TO].given;
}

static inline struct square goal_square(const gauntlet_instance *instance) {
    return instance->settings.of[MINES_TO].square;
}

solver gauntlet_mines_solve;
