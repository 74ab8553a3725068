#include "puzzles/mario/testing.h"

#include "embedded.h"
#include "puzzles/mario/mario.h"

const struct testing mario_testing = {
    .puzzle = &gauntlet_mario,
    .statement = embedded_puzzles_mario_statement_md,
    .class_name = "Solution",
    .function_names = (const char *const[]){"minActions", "min_actions", NULL},
    .examples = (const char *const[]){"NMMNN", "NMNMSN", "NMNNNNN", "NMSN", "N", NULL},
    .limits = {.least_size = 1, .most_size = 500, .most_cell = SPIKE, .last_cell_is_zero = true},
    .edge_size = 1,
    .tiny_size = 7,
    .tiny_most_cell = SPIKE,
    .small_size = 18,
    .usual_size = 30,
    .shapes = mario_shapes,
    .mistakes = mario_mistakes,
    .right = &mario_right,
    .exhaustive = &mario_exhaustive,
    .exhaustive_calls = mario_exhaustive_calls,
};
