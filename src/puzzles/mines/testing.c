#include "puzzles/mines/testing.h"

#include "embedded.h"
#include "puzzles/mines/mines.h"

const struct testing mines_testing = {
    .puzzle = &gauntlet_mines,
    .statement = embedded_puzzles_mines_statement_md,
    .class_name = "LandMines",
    .function_names = (const char *const[]){"numClear", "num_clear", NULL},
    .examples = (const char *const[]){"--M- -MM- ---- ----", "-M- --- M--", "-M- -M- --M",
                                      "----- --M-M ----- -M--- ---M-", NULL},
    .limits = {.least_size = 2, .most_size = 50, .most_cell = MINE},
    .tiny_size = 3,
    .tiny_most_cell = MINE,
    .small_size = 5,
    .usual_size = 10,
    .shapes = mines_shapes,
    .mistakes = mines_mistakes,
    .right = &mines_right,
};
