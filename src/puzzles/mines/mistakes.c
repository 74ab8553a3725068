#include "embedded.h"
#include "puzzles/mines/testing.h"

#include "puzzles/mines/plain/right.h"
#include "puzzles/mines/plain/slips.h"

#define SLIPS(first, last) \
    PLAIN_SLIPS(flood_with_slips, embedded_puzzles_mines_plain_slips_h, first, last)

const struct plain_solution mines_right =
    PLAIN_SOLUTION(right_answer, embedded_puzzles_mines_plain_right_h, 0, 0);

const struct mistake mines_mistakes[] = {
    {"ignores-detector",
     "It steps onto any neighbouring square that is clear, as if the soldier could see the mines. "
     "He has only the detector, so a mine anywhere in that direction forbids the step.",
     SLIPS(IGNORES_DETECTOR, IGNORES_DETECTOR)},
    {"whole-line",
     "It allows a step only if the whole row or column is free of mines. The detector looks one "
     "way, so mines behind the soldier do not matter.",
     SLIPS(WHOLE_LINE, WHOLE_LINE)},
    {"missing-direction",
     "It never steps in at least one of the four directions. Some squares can only be reached by "
     "going round and turning back, so all four are needed.",
     SLIPS(NEVER_NORTH, NEVER_NORTH_OR_WEST)},
    {0},
};
