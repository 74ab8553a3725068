#include "puzzles/teaching.h"

#include <string.h>

const struct teaching *teaching_of(const struct puzzle *puzzle) {
#define PUZZLE(name)                \
    if (puzzle == &gauntlet_##name) \
        return &name##_teaching;
#include "puzzles/list.def"
#undef PUZZLE
    __builtin_unreachable();
}

const struct strategy *find_strategy(const struct teaching *teaching, const char *name) {
    for (const struct strategy *strategy = teaching->strategies; strategy->name; strategy++)
        if (strcmp(strategy->name, name) == 0)
            return strategy;
    return NULL;
}

bool check_depth(struct run *run, int64_t depth) {
    return depth <= DEEPEST_RECURSION ||
           FAIL(run, GAUNTLET_TOO_LARGE, "a recursion of %" PRId64 " calls is past the limit of %d",
                depth, DEEPEST_RECURSION);
}

char *copy_route(struct run *run, const char *moves, int64_t length) {
    char *copy = NEW(run, char, length + 1);
    return copy && length ? memcpy(copy, moves, (size_t)length) : copy;
}

void write_square(struct text *out, const struct puzzle *puzzle, struct square square) {
    if (!puzzle->linear)
        text_format(out, "%" PRId64 ",", square.row + 1);
    text_format(out, "%" PRId64, square.col + 1);
}

/* ---- Pictures ---- */

struct pen {
    struct sketch *sketch;
    struct walker before;
};

static void draw_step(void *user, const struct walker *walker, char move) {
    struct pen *pen = user;
    teaching_of(pen->sketch->instance->puzzle)
        ->draw_move(pen->sketch, move ? &pen->before : NULL, move, walker);
    pen->before = *walker;
}

bool draw_route(struct sketch *sketch, const gauntlet_instance *instance, const char *route) {
    SCOPED_REPLAY replay = {0};
    if (!gauntlet_play(sketch->run, instance, route, draw_step, &(struct pen){sketch}, &replay))
        return false;
    if (replay.illegal)
        teaching_of(instance->puzzle)->draw_move(sketch, &replay.walker, replay.illegal, NULL);
    sketch->scene->has_walker = true;
    sketch->scene->walker = tile_of(sketch->scene, replay.walker.at);
    return true;
}

static bool caption_route(struct sketch *sketch) {
    const gauntlet_instance *instance = sketch->instance;
    const struct replay *replay = &sketch->replay;
    struct text *caption = &sketch->scene->caption;
    struct solution best;
    struct sentence verdict;
    if (replay->illegal) {
        text_format(caption, "Move %" PRId64 " (%c), marked with a cross, is illegal: %s. ",
                    replay->walker.moves + 1, replay->illegal, replay->why_not.text);
        return true;
    }
    if (!instance->puzzle->solve(sketch->run, instance, false, &best))
        return false;
    bool optimal = instance->puzzle->appraise(instance, &replay->walker, best.answer, &verdict);
    text_format(caption, "The route is legal, %s: %s. ",
                optimal ? "and the best" : "but not the best", verdict.text);
    return true;
}

bool draw_instance(struct run *run, const gauntlet_instance *instance, enum subject subject,
                   const char *moves, struct scene *scene) {
    const struct puzzle *puzzle = instance->puzzle;
    struct sketch sketch = {run, instance, subject, moves, scene};
    bool has_moves = subject == A_ROUTE || subject == A_GAME;
    scene->linear = puzzle->linear;
    scene->start = scene->goal = (struct square){-1, -1};
    if (subject == A_ROUTE)
        text_format(&scene->title, "%s: your route", puzzle->name);
    bool drawn = !has_moves || gauntlet_play(run, instance, moves, NULL, NULL, &sketch.replay);
    if (subject == A_GAME)
        centre_scene(scene, &instance->grid, sketch.replay.walker.at);
    drawn = drawn && (subject != A_ROUTE || caption_route(&sketch)) &&
            teaching_of(puzzle)->picture(&sketch);
    release_replay(&sketch.replay);
    if (drawn && scene->block > 1) {
        text_add(&scene->caption, "This is an overview: each tile stands for ");
        if (!puzzle->linear)
            text_format(&scene->caption, "%" PRId64 " x ",
                        min64(scene->block, instance->grid.rows));
        text_format(&scene->caption, "%" PRId64 " %ss. ", min64(scene->block, instance->grid.cols),
                    puzzle->cell);
    }
    if (drawn && scene->is_window)
        text_format(&scene->caption, "Only the %ss near him are shown. ", puzzle->cell);
    if (drawn && scene->stroke_count > MOST_STROKES - 10)
        text_add(&scene->caption, "Only the start of the route is drawn. ");
    return drawn;
}
