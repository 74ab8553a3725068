#include "puzzles/mario/teaching.h"

#include "embedded.h"
#include "puzzles/instance.h"

/* Solves the landscape that remains, from just before it, with the jump that he has. */
static bool hint(struct run *run, const gauntlet_instance *instance, const struct walker *walker,
                 char *move) {
    int64_t passed = walker->at.col + 1;
    SCOPED_INSTANCE rest = {instance->puzzle, .settings = instance->settings};
    SCOPED_SOLUTION solution = {0};
    *move = 0;
    if (passed == instance->grid.cols)
        return true;
    if (!gauntlet_grid_new(run, &rest.grid, 1, instance->grid.cols - passed, SPIKE))
        return false;
    for (int64_t col = 0; col < rest.grid.cols; col++)
        grid_put(&rest.grid, 0, col, grid_at(&instance->grid, 0, passed + col));
    rest.settings.of[MARIO_START].number = 0;
    rest.settings.of[MARIO_JUMP].number = walker->tally;
    bool solved = gauntlet_mario_solve(run, &rest, true, &solution);
    *move = (char)(solution.route ? *solution.route : 0);
    return solved;
}

const struct teaching mario_teaching = {
    .puzzle = &gauntlet_mario,
    .strategies = mario_strategies,
    .telling_shape = "random",
    .telling_size = 30,
    .introduction = "Mario advances one space or jumps exactly J, never onto a spike, and each "
                    "mushroom that he lands on makes J longer. How few actions reach the end?",
    .move_names = (const char *const[]){"advance", "jump"},
    .tally_name = "J",
    .picture = mario_picture,
    .draw_move = mario_draw_move,
    .explanation = embedded_puzzles_mario_explanation_md,
    .explain = mario_explain,
    .hint = hint,
};
