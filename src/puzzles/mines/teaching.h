/* What the parts of mines_teaching share. */
#pragma once

#include "puzzles/mines/runs.h"
#include "puzzles/teaching.h"

extern const struct strategy mines_strategies[];
bool mines_picture(struct sketch *sketch);
void mines_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool mines_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);

/* The detector, taken literally: whether it beeps, and for which mine. O(side). */
bool detector_beeps(const struct grid *layout, struct square from, enum direction direction,
                    struct square *mine);

/* For each square, row after row: one more than the fewest steps to it from `from`, or 0. He may
 * also step onto any square that is set in `stood`, unless that is NULL. The caller owns it. */
int32_t *flood_field(struct run *run, const struct field *field, struct square from,
                     const struct grid *stood);

/* The last step of a shortest route to a square that the flood reached, other than its start. */
enum direction last_step_to(const struct field *field, const int32_t *steps, struct square at,
                            const struct grid *stood);
