/* Running a strategy under a budget, and drawing where it went. */
#include "base/logarithm.h"
#include "puzzles/teaching.h"

#include <stdio.h>

static bool observe(struct run *run, const gauntlet_instance *instance,
                    const struct strategy *strategy, struct observer *observer,
                    struct showing *showing) {
    struct solution solution = {0};
    run->observer = observer;
    run->unreported_work = 0; /* so that where it gives up does not depend on what ran before */
    *showing = (struct showing){strategy, strategy->solve(run, instance, false, &solution)};
    run->observer = NULL;
    showing->answer = solution.answer;
    showing->visited = observer->visited;
    if (run->status == GAUNTLET_CANCELLED)
        return false;
    gauntlet_say(&showing->why_not, "%.190s", run->message);
    clear_error(run);
    return true;
}

bool try_strategy(struct run *run, const gauntlet_instance *instance,
                  const struct strategy *strategy, int64_t budget, struct showing *showing) {
    return observe(run, instance, strategy, &(struct observer){.budget = budget}, showing);
}

enum { LONGEST_PATH = 1200 };

struct recorder {
    struct observer observer;
    const struct scene *scene;
    int64_t steps;
    int64_t *visits; /* for each tile */
    struct square at, *path;
    int64_t depth, path_length, value, best; /* the path is the one to the last visit */
    bool backs_out, has_best; /* only a search that backs out has a path worth drawing */
};

static void record(struct observer *observer, enum event event, struct square at, int64_t value) {
    struct recorder *recorder = (struct recorder *)observer;
    if (event == BACKED_OUT)
        recorder->backs_out = true;
    if (observer->visited > recorder->steps) {
        /* Going on a little shows whether it is a search that backs out. */
        if (recorder->backs_out || observer->visited > recorder->steps + LONGEST_PATH)
            observer->budget = 0;
    } else if (event == FOUND_BEST) {
        recorder->best = value;
        recorder->has_best = true;
    } else if (event == BACKED_OUT) {
        recorder->depth--;
    } else {
        const struct tile *tile = tile_at(recorder->scene, at);
        if (tile)
            recorder->visits[tile - recorder->scene->tiles]++;
        if (recorder->depth++ < LONGEST_PATH)
            recorder->path[recorder->depth - 1] = at;
        recorder->at = at;
        recorder->path_length = recorder->depth;
        recorder->value = value;
    }
}

static void shade_by_visits(struct scene *scene, const int64_t *visits, int64_t darkest) {
    int64_t most = 0;
    for (int64_t i = 0; i < scene->rows * scene->cols; i++)
        most = max64(most, visits[i]);
    bool counted = scene->label_width && !scene->linear;
    if (counted)
        scene->label_width = max64(scene->label_width, digits_of(most));
    for (int64_t i = 0; i < scene->rows * scene->cols; i++) {
        struct tile *tile = &scene->tiles[i];
        if (tile->ink == INK_DANGER && (scene->block == 1 || !visits[i]))
            continue;
        tile->ink = INK_HEAT;
        if (counted && visits[i])
            snprintf(tile->note, sizeof tile->note, "×%" PRId64, visits[i]);
        tile->shade = visits[i] ? 25 + (int)(75 * binary_log((double)visits[i]) /
                                             binary_log((double)max64(max64(most, darkest), 16)))
                                : 0;
    }
    scene->key_count = 0;
    if (!scene->page.embedded) {
        text_format(&scene->caption, "The most in one %s: ", scene->block > 1 ? "tile" : "cell");
        text_add_grouped(&scene->caption, most);
        text_add(&scene->caption, ". ");
    }
    add_key(scene, (struct tile){INK_HEAT, .shade = 25}, "one visit");
    add_key(scene, (struct tile){INK_HEAT, .shade = 100}, "many");
}

static void show_position(struct scene *scene, const struct recorder *recorder,
                          const struct puzzle *puzzle) {
    if (recorder->backs_out && recorder->path_length <= LONGEST_PATH)
        for (int64_t i = 1; i < recorder->path_length; i++)
            add_stroke(scene, STROKE_MOVE, recorder->path[i - 1], recorder->path[i], "");
    scene->has_walker = true;
    scene->walker = tile_of(scene, recorder->at);
    text_format(&scene->caption, "At %s ", puzzle->cell);
    write_square(&scene->caption, puzzle, recorder->at);
    if (recorder->value)
        text_format(&scene->caption, ", %s %" PRId64, teaching_of(puzzle)->tally_name,
                    recorder->value);
    if (recorder->has_best)
        text_format(&scene->caption, ". Best so far: %" PRId64, recorder->best);
    text_add(&scene->caption, ". ");
}

bool draw_visits(struct run *run, const gauntlet_instance *instance,
                 const struct strategy *strategy, int64_t steps, int64_t darkest,
                 struct showing *showing, struct scene *scene) {
    if (!draw_instance(run, instance, THE_INSTANCE, NULL, scene))
        return false;
    SCOPED int64_t *visits = NEW(run, int64_t, scene->rows * scene->cols);
    SCOPED struct square *path = NEW(run, struct square, LONGEST_PATH);
    struct recorder recorder = {
        {.budget = STEP_BUDGET, .see = record}, scene, steps, visits, .path = path};
    if (!run_ok(run) || !observe(run, instance, strategy, &recorder.observer, showing))
        return false;

    bool paused = showing->visited > steps;
    if (paused)
        *showing = (struct showing){strategy, .visited = steps};
    text_add(&scene->title, strategy->name);
    if (paused && steps > 0)
        show_position(scene, &recorder, instance->puzzle);
    if (!paused) {
        text_format(&scene->caption,
                    showing->finished ? "Answer %" PRId64 ", after " : "Gave up after ",
                    showing->answer);
        text_add_grouped(&scene->caption, showing->visited);
        text_format(&scene->caption, " visit%s%s%s. ", plural(showing->visited),
                    showing->visited ? "" : ": ", showing->visited ? "" : showing->why_not.text);
    }
    shade_by_visits(scene, visits, darkest);
    return true;
}
