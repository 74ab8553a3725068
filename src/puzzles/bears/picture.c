#include "puzzles/bears/teaching.h"
#include "puzzles/instance.h"

#include <stdio.h>

struct rooms {
    const struct grid *grid;
    int64_t dearest;
};

static struct tile paint_room(const void *user, struct square room) {
    const struct rooms *rooms = user;
    int64_t cost = grid_at(rooms->grid, room.row, room.col);
    struct tile tile = {INK_HEAT,
                        .shade = (int)(60 * (double)cost / (double)max64(rooms->dearest, 1))};
    snprintf(tile.label, sizeof tile.label, "%" PRId64, cost);
    return tile;
}

void bears_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after) {
    struct scene *scene = sketch->scene;
    struct square room = after ? after->at : through_door(before->at, move);
    struct tile *tile = tile_at(scene, room);
    int64_t had = before ? before->tally - sketch->lent : food_of(sketch->instance);
    int64_t left = grid_has(&sketch->instance->grid, room)
                       ? had - grid_at(&sketch->instance->grid, room.row, room.col)
                       : had;
    if (before && after)
        add_stroke(scene, STROKE_MOVE, before->at, room, "");
    if (before && (!after || (had >= 0 && left < 0)))
        add_stroke(scene, STROKE_ILLEGAL, before->at, room, "");
    if (!tile || !scene->label_width)
        return;
    tile->ink = left < 0 ? INK_ERROR : INK_ROUTE;
    if (digits_of(left) <= scene->label_width)
        snprintf(tile->note, sizeof tile->note, "%" PRId64, left);
}

/* The best route, or the cheapest if there is none. */
static bool find_route(struct sketch *sketch, gauntlet_instance *played,
                       struct solution *solution) {
    struct scene *scene = sketch->scene;
    int64_t food = food_of(sketch->instance);
    if (!gauntlet_bears_solve(sketch->run, sketch->instance, true, solution))
        return false;
    if (solution->answer >= 0) {
        text_format(&scene->title, "bears: %" PRId64 " of %" PRId64 " food left", solution->answer,
                    food);
        return true;
    }
    if (!gauntlet_bears_cheapest(sketch->run, &sketch->instance->grid, solution))
        return false;
    played->settings.of[BEARS_FOOD].number = solution->answer;
    sketch->lent = solution->answer - food;
    text_format(&scene->title, "bears: no route on %" PRId64 " food", food);
    text_format(&scene->caption,
                "Even the cheapest route, shown here, costs %" PRId64 ", so %" PRId64
                " food is missing. The cross is where it runs out. ",
                solution->answer, solution->answer - food);
    return true;
}

bool bears_picture(struct sketch *sketch) {
    struct scene *scene = sketch->scene;
    gauntlet_instance played = *sketch->instance;
    struct rooms rooms = {&sketch->instance->grid};
    SCOPED_SOLUTION solution = {0};
    if (sketch->subject == THE_SOLUTION && !find_route(sketch, &played, &solution))
        return false;
    for (int64_t row = 0; row < rooms.grid->rows; row++)
        for (int64_t col = 0; col < rooms.grid->cols; col++)
            rooms.dearest = max64(rooms.dearest, grid_at(rooms.grid, row, col));

    int64_t food = food_of(sketch->instance), width = digits_of(rooms.dearest);
    int64_t lowest = sketch->subject == A_ROUTE && sketch->replay.illegal ? -rooms.dearest
                                                                          : food - food_of(&played);
    const char *route = sketch->subject == THE_SOLUTION ? solution.route : sketch->moves;
    /* The costs matter most: a note that would crowd them out is left off. */
    int64_t wanted = route ? max64(digits_of(food), digits_of(lowest)) : 0;
    while (width < wanted && labels_fit(scene, rooms.grid, width + 1))
        width++;
    if (!paint_scene(sketch->run, scene, rooms.grid, width, paint_room, &rooms) ||
        (route && !draw_route(sketch, &played, route)))
        return false;
    add_key(scene, (struct tile){INK_HEAT, .shade = 60}, "a hungry bear");
    add_key(scene, (struct tile){INK_ROUTE}, "the route");
    add_key(scene, (struct tile){INK_ERROR}, "cannot be paid for");
    if (route && scene->label_width)
        text_add(&scene->caption, "Under each room of the route is the food left after it. ");
    if (scene->block == 1 && (!scene->label_width || width < wanted))
        text_add(&scene->caption, "Numbers that do not fit are left out. ");
    if (!scene->label_width && scene->page.is_terminal && !scene->page.colour)
        text_add(&scene->caption, "Arrows are the route, and denser marks are dearer rooms. ");
    return true;
}
