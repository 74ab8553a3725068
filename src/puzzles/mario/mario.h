/* mario: the fewest actions to the end of a landscape, with a jump that grows.
 *
 * Space s is column s - 1, so a walker who starts before the landscape is in column -1. */
#pragma once

#include "puzzles/puzzle.h"

enum { NOTHING, MUSHROOM, SPIKE };
enum { MARIO_JUMP, MARIO_BOOST, MARIO_START, MARIO_OVERSHOOT };

/* An instance in the terms of the statement. */
struct landscape {
    const uint8_t *cells;
    int64_t length, jump, boost, start;
    bool overshoot;
};

static inline struct landscape landscape_of(const gauntlet_instance *instance) {
    const struct setting *of = instance->settings.of;
    return (struct landscape){(const uint8_t *)instance->grid.words,
                              instance->grid.cols,
                              of[MARIO_JUMP].number,
                              of[MARIO_BOOST].number,
                              of[MARIO_START].number,
                              of[MARIO_OVERSHOOT].number != 0};
}

static inline int on_space(const struct landscape *land, int64_t space) {
    return land->cells[space - 1];
}

/* Where an action from `space` ends, which may be past the end or on a spike. */
static inline int64_t landing(const struct landscape *land, int64_t space, int64_t jump,
                              char action) {
    if (action == 'A')
        return space + 1;
    return land->overshoot ? min64(space + jump, land->length) : space + jump;
}

static inline bool may_land(const struct landscape *land, int64_t space) {
    return space <= land->length && on_space(land, space) != SPIKE;
}

static inline int64_t boost_at(const struct landscape *land, int64_t space) {
    return on_space(land, space) == MUSHROOM ? land->boost : 0;
}

solver gauntlet_mario_solve;
