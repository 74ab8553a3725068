#include "puzzles/mines/marks.h"

bool gauntlet_mines_new_marks(struct run *run, const struct field *field, struct marks *marks) {
    int64_t words = divide_up(field->cols, 64);
    *marks = (struct marks){field,
                            NEW(run, struct block, field->rows * words),
                            {NEW(run, int16_t, words), NEW(run, int16_t, words)}};
    if (!run_ok(run))
        return false;
    for (enum direction edge = NORTH; edge <= SOUTH; edge++)
        for (int64_t col = 0; col < field->cols; col++) {
            int16_t *most = &marks->most_open[edge][col >> 6];
            *most = (int16_t)max64(*most, field->edges[edge].open[col]);
        }
    return true;
}
