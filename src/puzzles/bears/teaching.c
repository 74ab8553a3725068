#include "puzzles/bears/teaching.h"

#include "embedded.h"
#include "puzzles/instance.h"

/* Solves the grid that remains, with the food that remains. */
static bool hint(struct run *run, const gauntlet_instance *instance, const struct walker *walker,
                 char *move) {
    const struct grid *whole = &instance->grid;
    SCOPED_INSTANCE rest = {instance->puzzle, .settings.of[BEARS_FOOD].number = walker->tally};
    SCOPED_SOLUTION solution = {0};
    if (!gauntlet_grid_new(run, &rest.grid, whole->rows - walker->at.row,
                           whole->cols - walker->at.col, INT64_MAX))
        return false;
    for (int64_t row = 0; row < rest.grid.rows; row++)
        for (int64_t col = row == 0; col < rest.grid.cols; col++)
            grid_put(&rest.grid, row, col,
                     grid_at(whole, walker->at.row + row, walker->at.col + col));
    bool solved = gauntlet_bears_solve(run, &rest, true, &solution);
    *move = (char)(solution.route ? *solution.route : 0);
    return solved;
}

const struct teaching bears_teaching = {
    .puzzle = &gauntlet_bears,
    .strategies = bears_strategies,
    .telling_shape = "parity",
    .telling_size = 7,
    .introduction =
        "A trainer goes right and down to the last room, and each room's bear eats that much of "
        "his food. How little can he have left, without ever running short?",
    .move_names = (const char *const[]){"right", "down"},
    .tally_name = "food left",
    .shortfall = "food short, so the search turns back",
    .picture = bears_picture,
    .draw_move = bears_draw_move,
    .explanation = embedded_puzzles_bears_explanation_md,
    .explain = bears_explain,
    .hint = hint,
};
