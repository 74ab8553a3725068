/* What the parts of bears_teaching share. */
#pragma once

#include "puzzles/bears/bears.h"
#include "puzzles/teaching.h"

extern const struct strategy bears_strategies[];
bool bears_picture(struct sketch *sketch);
void bears_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after);
bool bears_explain(struct run *run, const gauntlet_instance *instance, const struct solution *best,
                   struct variables *variables);

/* For each room of a top-left corner of the grid, every amount of food that can be left there. */
struct leftover_table {
    int64_t rows, cols;
    int64_t *starts;  /* where each room's amounts begin, and one more for the end */
    int64_t *amounts; /* ascending for each room */
};

/* Its rows and cols must be set. */
bool fill_leftover_table(struct run *run, const gauntlet_instance *instance,
                         struct leftover_table *table);

/* Sets *end too. A room outside the grid has none. */
const int64_t *leftovers_in(const struct leftover_table *table, struct square room,
                            const int64_t **end);

static inline void release_leftover_table(struct leftover_table *table) {
    gauntlet_release(table->starts);
    gauntlet_release(table->amounts);
}

#define SCOPED_LEFTOVERS __attribute__((cleanup(release_leftover_table))) struct leftover_table
