#include "puzzles/instance.h"
#include "puzzles/mario/teaching.h"

#include <stdio.h>

static const struct tile looks[] = {
    [NOTHING] = {INK_PLAIN, NO_GLYPH, '_'},
    [MUSHROOM] = {INK_BONUS, GLYPH_MUSHROOM, 'M'},
    [SPIKE] = {INK_DANGER, GLYPH_SPIKE, 'S'},
};

static struct tile paint_space(const void *user, struct square at) {
    return looks[on_space(user, at.col + 1)];
}

void mario_draw_move(struct sketch *sketch, const struct walker *before, char move,
                     const struct walker *after) {
    struct scene *scene = sketch->scene;
    struct landscape land = landscape_of(sketch->instance);
    if (before) {
        char length[24] = "";
        if (move == 'J')
            snprintf(length, sizeof length, "%" PRId64, before->tally);
        struct square end = {0, landing(&land, before->at.col + 1, before->tally, move) - 1};
        add_stroke(scene, after ? STROKE_MOVE : STROKE_ILLEGAL, before->at, end, length);
    }
    /* J is noted where it changes, as long as there is room beside the last note. */
    struct tile *tile = after ? tile_at(scene, after->at) : NULL;
    if (!tile || (before && before->tally == after->tally))
        return;
    bool crowded = tile > scene->tiles && *tile[-1].note, is_short = after->tally <= 99;
    bool bare = !is_short || (crowded && (scene->page.is_terminal || after->tally > 9));
    if (!crowded || is_short)
        snprintf(tile->note, sizeof tile->note, "%s%" PRId64, bare ? "" : "J=", after->tally);
}

static bool draw_solution(struct sketch *sketch, const struct landscape *land) {
    struct scene *scene = sketch->scene;
    SCOPED_SOLUTION solution = {0};
    bool complete;
    if (!gauntlet_mario_solve(sketch->run, sketch->instance, true, &solution))
        return false;
    if (solution.answer >= 0) {
        text_format(&scene->title, "mario: %" PRId64 " action%s", solution.answer,
                    plural(solution.answer));
    } else if (find_furthest(sketch->run, land, &solution, &complete)) {
        text_add(&scene->title, "mario: no route");
        text_format(&scene->caption,
                    "He can get %sas far as space %" PRId64 " of %" PRId64 ", as shown. ",
                    complete ? "" : "at least ", solution.answer, land->length);
    }
    return run_ok(sketch->run) && draw_route(sketch, sketch->instance, solution.route);
}

bool mario_picture(struct sketch *sketch) {
    struct scene *scene = sketch->scene;
    struct landscape land = landscape_of(sketch->instance);
    if (!paint_scene(sketch->run, scene, &sketch->instance->grid, 1, paint_space, &land) ||
        (sketch->subject == THE_SOLUTION && !draw_solution(sketch, &land)) ||
        (sketch->moves && !draw_route(sketch, sketch->instance, sketch->moves)))
        return false;
    add_key(scene, looks[NOTHING], "nothing");
    add_key(scene, looks[MUSHROOM], "mushroom");
    add_key(scene, looks[SPIKE], "spike");
    if (sketch->subject == THE_INSTANCE)
        return true;
    if (land.start == 0)
        text_format(&scene->caption, "He starts just before space 1, with J = %" PRId64 ". ",
                    land.jump);
    if (scene->block == 1)
        text_add(&scene->caption, "Each arc is an action, and a jump has J on it. ");
    text_add(&scene->caption, land.jump + land.boost > 99
                                  ? "Underneath is J as it grows, where there is room. "
                                  : "Underneath is J as it grows. ");
    if (land.overshoot)
        text_add(&scene->caption, "A jump past the end stops there. ");
    return true;
}
