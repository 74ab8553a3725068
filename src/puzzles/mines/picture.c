#include "puzzles/instance.h"
#include "puzzles/mines/teaching.h"

static const struct tile visited = {INK_REACHED, NO_GLYPH, '.'},
                         out_of_reach = {INK_MISSED, NO_GLYPH, '-'},
                         clear = {INK_PLAIN, NO_GLYPH, '-'}, mine = {INK_DANGER, GLYPH_BOMB, 'M'},
                         unknown = {INK_HIDDEN, NO_GLYPH, '?'};

struct view {
    const struct sketch *sketch;
    struct field field; /* grown, for THE_SOLUTION */
};

static struct tile paint_square(const void *user, struct square at) {
    const struct view *view = user;
    const struct sketch *sketch = view->sketch;
    if (sketch->moves && grid_at(&sketch->replay.walker.trail, at.row, at.col) & STOOD)
        return visited;
    if (sketch->subject == A_GAME)
        return unknown;
    if (grid_at(&sketch->instance->grid, at.row, at.col) == MINE)
        return mine;
    if (sketch->subject != THE_SOLUTION)
        return clear;
    return is_reached(&view->field, at) || same_square(at, start_square(sketch->instance))
               ? visited
               : out_of_reach;
}

void mines_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after) {
    /* A game wanders, and the squares that it has uncovered show enough. */
    if (before && sketch->subject != A_GAME)
        add_stroke(sketch->scene, after ? STROKE_MOVE : STROKE_ILLEGAL, before->at,
                   step(before->at, direction_of(move)), "");
}

static void sound_detector(struct sketch *sketch) {
    struct square at = sketch->replay.walker.at, heard;
    struct text *caption = &sketch->scene->caption;
    int beeps = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        if (!detector_beeps(&sketch->instance->grid, at, direction, &heard))
            continue;
        add_stroke(sketch->scene, STROKE_WARNING, at, step(at, direction), "");
        text_format(caption, "%s%s",
                    beeps++ ? ", " : "The detector beeps: ", direction_name(direction));
    }
    text_add(caption, beeps ? ". " : "The detector is silent all round. ");
}

static bool draw_solution(struct sketch *sketch) {
    const gauntlet_instance *instance = sketch->instance;
    struct scene *scene = sketch->scene;
    SCOPED_SOLUTION solution = {0};
    if (!gauntlet_mines_solve(sketch->run, instance, has_goal(instance), &solution))
        return false;
    text_add(&scene->title, "mines: ");
    if (solution.answer >= 0)
        text_add_grouped(&scene->title, solution.answer);
    if (has_goal(instance)) {
        text_format(&scene->title, "%s%s to ", solution.route ? " step" : "no route",
                    solution.route ? plural(solution.answer) : "");
        write_square(&scene->title, instance->puzzle, goal_square(instance));
    } else {
        text_format(&scene->title, " square%s in reach", plural(solution.answer));
    }
    if (has_goal(instance) && !solution.route)
        add_stroke(scene, STROKE_ILLEGAL, goal_square(instance), goal_square(instance), "");
    text_add(&scene->caption, "He starts at ");
    write_square(&scene->caption, instance->puzzle, start_square(instance));
    text_add(&scene->caption, ", and steps only where no mine lies ahead, however far. ");
    return !solution.route || draw_route(sketch, instance, solution.route);
}

bool mines_picture(struct sketch *sketch) {
    const gauntlet_instance *instance = sketch->instance;
    struct scene *scene = sketch->scene;
    struct view view = {sketch};
    bool painted = (sketch->subject != THE_SOLUTION ||
                    (gauntlet_mines_survey(sketch->run, &instance->grid, &view.field) &&
                     gauntlet_mines_grow(sketch->run, &view.field, start_square(instance)))) &&
                   paint_scene(sketch->run, scene, &instance->grid, 0, paint_square, &view);
    release_field(&view.field);
    if (!painted || (sketch->subject == THE_SOLUTION && !draw_solution(sketch)) ||
        (sketch->moves && !draw_route(sketch, instance, sketch->moves)))
        return false;
    if (sketch->subject == A_GAME)
        sound_detector(sketch);
    scene->start = tile_of(scene, start_square(instance));
    if (has_goal(instance))
        scene->goal = tile_of(scene, goal_square(instance));
    add_key(scene, visited, "visited");
    add_key(scene, out_of_reach, "clear, but out of reach");
    add_key(scene, clear, "clear");
    add_key(scene, mine, "mine");
    add_key(scene, unknown, "unknown");
    return true;
}
