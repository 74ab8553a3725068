/* What the parts of mario_teaching share. */
#pragma once

#include "puzzles/mario/mario.h"
#include "puzzles/teaching.h"

extern const struct strategy mario_strategies[];
bool mario_picture(struct sketch *sketch);
void mario_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool mario_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);

/* The fewest actions to each of the first spaces, with a row for each jump length. */
struct action_table {
    int64_t last_space, rows;
    int32_t *actions;
};

enum { UNREACHED = INT32_MAX };

/* Row k has the jump after k mushrooms. */
static inline int32_t *actions_at(const struct action_table *table, int64_t row, int64_t space) {
    return &table->actions[row * (table->last_space + 1) + space];
}

static inline void release_action_table(struct action_table *table) {
    gauntlet_release(table->actions);
}

#define SCOPED_TABLE __attribute__((cleanup(release_action_table))) struct action_table

/* Its last_space must be set. */
bool fill_action_table(struct run *run, const struct landscape *land, struct action_table *table);

/* A route to the furthest space that a search finds within the step budget, which is its answer.
 * `complete` tells whether the search saw every state. */
bool find_furthest(struct run *run, const struct landscape *land, struct solution *furthest,
                   bool *complete);
