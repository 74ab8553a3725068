#include "puzzles/mines/teaching.h"

#include "embedded.h"

/* The first step towards the goal, or else towards the nearest square that is new. */
static bool hint(struct run *run, const gauntlet_instance *instance, const struct walker *walker,
                 char *move) {
    SCOPED_FIELD field = {0};
    SCOPED int32_t *steps = gauntlet_mines_survey(run, &instance->grid, &field)
                                ? flood_field(run, &field, walker->at, &walker->trail)
                                : NULL;
    if (!steps)
        return false;
    struct square aim = walker->at;
    int32_t nearest = INT32_MAX;
    for (int64_t i = 0; i < field.rows * field.cols; i++) {
        struct square at = {i / field.cols, i % field.cols};
        bool wanted = has_goal(instance) ? same_square(at, goal_square(instance))
                                         : !(grid_at(&walker->trail, at.row, at.col) & STOOD);
        if (wanted && steps[i] && steps[i] < nearest) {
            nearest = steps[i];
            aim = at;
        }
    }
    for (*move = 0; !same_square(aim, walker->at); aim = step(aim, opposite(direction_of(*move))))
        *move = move_letter(last_step_to(&field, steps, aim, &walker->trail));
    return true;
}

/* The soldier can always walk back, so only having stood on every square in reach ends the search.
 */
static bool is_stranded(struct run *run, const gauntlet_instance *instance,
                        const struct walker *walker) {
    gauntlet_instance aimless = *instance;
    struct solution reach;
    aimless.settings.of[MINES_TO].given = false;
    return gauntlet_mines_solve(run, &aimless, false, &reach) && walker->tally == reach.answer;
}

const struct teaching mines_teaching = {
    .puzzle = &gauntlet_mines,
    .strategies = mines_strategies,
    .telling_shape = "sparse",
    .telling_size = 24,
    .counts_reads = true,
    .introduction = "A soldier steps only where his detector hears no mine ahead, however far off. "
                    "{{^to}}How many squares can he reach?{{/to}}"
                    "{{#to}}How few steps take him to square {{to}}?{{/to}}",
    .refusal = "he cannot step that way: the detector beeps, or the field ends",
    .move_names = (const char *const[]){"north", "south", "east", "west"},
    .tally_name = "squares seen",
    .picture = mines_picture,
    .draw_move = mines_draw_move,
    .explanation = embedded_puzzles_mines_explanation_md,
    .explain = mines_explain,
    .hint = hint,
    .is_stranded = is_stranded,
};
