#include "puzzles/bears/testing.h"

#include "embedded.h"

const struct testing bears_testing = {
    .puzzle = &gauntlet_bears,
    .statement = embedded_puzzles_bears_statement_md,
    .class_name = "Solution",
    .function_names = (const char *const[]){"answer", "solution", "remains", NULL},
    .examples = (const char *const[]){"3 7\n0 2 5\n1 1 3\n2 1 1", "3 12\n0 2 5\n1 1 3\n2 1 1",
                                      "3 3\n0 2 5\n1 1 3\n2 1 1", NULL},
    .limits = {.least_size = 1,
               .most_size = 20,
               .least_cell = 1,
               .most_cell = 10,
               .least_required = 1,
               .most_required = 200},
    .edge_size = 1,
    .tiny_size = 2,
    .tiny_most_cell = 3,
    .tiny_most_required = 7,
    .small_size = 6,
    .usual_size = 6,
    .shapes = bears_shapes,
    .mistakes = bears_mistakes,
    .edge_mistake = &bears_mistakes[0],
    .right = &bears_right,
    .exhaustive = &bears_exhaustive,
};
