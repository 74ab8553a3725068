/* How mines is judged: its known mistakes, its plain solutions and its limits. */
#include "puzzles/testing.h"
#include "embedded.h"
#include "puzzles/mines/mines.h"

#include "puzzles/mines/plain/right.h"
#include "puzzles/mines/plain/slips.h"

#define SLIPS(first, last) \
    PLAIN_SLIPS(flood_with_slips, embedded_puzzles_mines_plain_slips_h, first, last)

static const struct plain_solution mines_right =
    PLAIN_SOLUTION(right_answer, embedded_puzzles_mines_plain_right_h, 0, 0);

static const struct mistake mines_mistakes[] = {
    {"ignores-detector",
     "Code with this mistake steps onto any neighbouring square that is clear, as if the soldier "
     "could see the mines. He has only the detector, so a mine anywhere in that direction forbids "
     "the step.",
     SLIPS(IGNORES_DETECTOR, IGNORES_DETECTOR)},
    {"whole-line",
     "Code with this mistake allows a step only if the whole row or column is free of mines. The "
     "detector looks one way, so mines behind the soldier do not matter.",
     SLIPS(WHOLE_LINE, WHOLE_LINE)},
    {"missing-direction",
     "Code with this mistake never steps in at least one of the four directions. Some squares can "
     "only be reached by going round and turning back, so all four are needed.",
     SLIPS(NEVER_NORTH, NEVER_NORTH_OR_WEST)},
    {0},
};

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
